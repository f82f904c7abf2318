package penumbra.match.subspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import penumbra.linalg.Matrix;
import penumbra.linalg.Span;
import penumbra.linalg.Vectors;
import penumbra.match.Extender;

/**
 * Class-dependent PCA: the span of a person's mean and of the leading principal components about
 * it. Reconstructed; the mean may be scaled, as a change of brightness would scale it.
 */
public record ClassPcaMatcher(int components) implements SubspaceMatcher {
  /** Unit samples that vary by less than this along an axis differ there only by rounding. */
  private static final double LEAST_SPREAD = 1e-5;

  public ClassPcaMatcher {
    if (components < 1 || components > 1024) {
      throw new IllegalArgumentException("components must be 1 to 1024");
    }
  }

  /** A template does not keep the mean apart from the components. */
  @Override
  public Optional<Extender> extender(byte[] template) {
    return Optional.empty();
  }

  @Override
  public Matrix basis(Matrix samples, long seed) {
    float[] mean = samples.meanRow();
    Matrix centred = samples.lessRow(mean);
    Matrix axes = Span.basis(centred, components);
    Matrix along = axes.timesTransposed(centred);
    List<float[]> rows = new ArrayList<>(List.of(mean));
    for (int axis = 0; axis < axes.rows(); axis++) {
      if (Vectors.normalize(along.row(axis), 0, along.columns()) > LEAST_SPREAD) {
        rows.add(axes.row(axis));
      }
    }
    return Span.basis(Matrix.ofRows(rows), rows.size());
  }
}
