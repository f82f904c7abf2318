package penumbra.match;

import penumbra.linalg.Matrix;
import penumbra.sparse.KSvd;

/** DFR (Patel et al., Fig. 2): project onto the span of each person's K-SVD dictionary. */
public final class KSvdMatcher implements SubspaceMatcher {
  private final KSvd learner;

  public KSvdMatcher(int atoms, int sparsity, int iterations) {
    learner = new KSvd(atoms, sparsity, iterations);
  }

  @Override
  public Matrix basis(Matrix samples, long seed) {
    return learner.span(samples, seed);
  }
}
