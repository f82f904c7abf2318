package penumbra.match.joint;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import penumbra.linalg.Matrix;
import penumbra.match.GalleryRows;
import penumbra.match.JointMatcher;
import penumbra.match.Scorer;

/**
 * Sparse representation-based classification (Wright et al. 2009): with everybody's unit vectors as
 * the columns of A, a unit probe y is coded by min |x|₁ subject to |y − Ax| ≤ error.
 *
 * <p>Where the gallery cannot come that close, the bound has no solution, so the lasso path also
 * ends at λ = weight · max|A'y|.
 */
public record SrcMatcher(double error, double weight, Score score) implements JointMatcher {
  /** What a person scores, with δ(x) that person's coefficients alone. */
  public enum Score {
    /** 1 − |y − Aδ(x)|². */
    RESIDUAL,
    /**
     * (k |δ(x)|₁ / |x|₁ − 1) / (k − 1) among k people, so that the best score is the sparsity
     * concentration index.
     */
    CONCENTRATION
  }

  public SrcMatcher {
    if (!(error >= 0 && error < 1 && weight >= 1e-5 && weight < 1)) {
      throw new IllegalArgumentException(
          "error must be at least 0, weight at least 0.00001, and both below 1");
    }
  }

  @Override
  public Capacity capacity() {
    return new Capacity(Integer.MAX_VALUE, 64L << 20);
  }

  @Override
  public byte[] enroll(Iterator<Matrix> photos, long seed) {
    return GalleryRows.unitTemplate(photos);
  }

  @Override
  public Scorer scorer(List<byte[]> templates) {
    return new SrcScorer(this, GalleryRows.read(templates));
  }

  @Override
  public OptionalDouble distance(double value) {
    return score == Score.RESIDUAL
        ? OptionalDouble.of(Math.sqrt(Math.max(0, 1 - value)))
        : OptionalDouble.empty();
  }
}
