package penumbra.match.subspace;

import penumbra.linalg.Matrix;
import penumbra.linalg.Span;

/** Nearest subspace (Lee, Ho and Kriegman 2005): each person's leading singular vectors. */
public record NearestSubspaceMatcher(int dimensions) implements SubspaceMatcher {
  public NearestSubspaceMatcher {
    if (dimensions < 1 || dimensions > 1024) {
      throw new IllegalArgumentException("dimensions must be 1 to 1024");
    }
  }

  @Override
  public Matrix basis(Matrix samples, long seed) {
    return Span.basis(samples, dimensions);
  }
}
