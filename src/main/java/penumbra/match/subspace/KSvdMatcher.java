package penumbra.match.subspace;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.sparse.KSvd;

/**
 * DFR (Patel et al., Fig. 2): project onto the span of each person's K-SVD dictionary.
 *
 * <p>One thing is added to the paper. More photos make a span that lies nearer to everybody's face,
 * so a fair matcher shrinks such a person's reconstruction, as ridge regression does. Their
 * residual is then 1 − g |Q'y|² for a gain g just under 1, which is stored by scaling Q by √g. It
 * is never less than the plain residual, so a bound on that one still holds.
 */
public final class KSvdMatcher implements SubspaceMatcher {
  /** With n photos, strangers' highest scores are about this times 1 − 1/n above one photo's. */
  private static final double ADVANTAGE = 0.085;

  /** Further photos add little to the advantage. */
  private static final int MOST_PHOTOS_COUNTED = 10;

  /** A photo with this cosine to an earlier one adds nothing. */
  private static final double REPEATED = 0.97;

  private final KSvd learner;
  private final boolean fair;

  public KSvdMatcher(int atoms, int sparsity, int iterations, boolean fair) {
    learner = new KSvd(atoms, sparsity, iterations);
    this.fair = fair;
  }

  @Override
  public Matrix basis(Matrix samples, long seed) {
    return learner.span(samples, seed);
  }

  @Override
  public double gain(OptionalDouble earlier, List<Matrix> photos) {
    if (!fair) {
      return 1;
    }
    List<float[]> distinct = new ArrayList<>();
    for (int i = 0; i < photos.size() && distinct.size() < MOST_PHOTOS_COUNTED; i++) {
      float[] photo = photos.get(i).row(0);
      Vectors.normalize(photo, 0, photo.length);
      if (distinct.stream().allMatch(other -> Blas.dot(other, photo) < REPEATED)) {
        distinct.add(photo);
      }
    }
    long counted =
        earlier.isEmpty() ? 0 : Math.round(1 / (1 - (1 - earlier.getAsDouble()) / ADVANTAGE));
    return 1 - ADVANTAGE * (1 - 1.0 / Math.min(MOST_PHOTOS_COUNTED, counted + distinct.size()));
  }
}
