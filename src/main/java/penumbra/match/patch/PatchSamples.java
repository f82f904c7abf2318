package penumbra.match.patch;

import java.util.ArrayList;
import java.util.List;
import penumbra.linalg.Eigen;
import penumbra.linalg.Matrix;

/**
 * One dictionary's training samples, in bounded memory: many are replaced by a few rows with the
 * same covariance, and so the same singular subspaces. A binding sparsity limit then sees those
 * rows, and not the samples.
 */
final class PatchSamples {
  private static final int MOST_ROWS = 1024;

  private final List<Matrix> parts = new ArrayList<>();
  private int rows;

  void add(Matrix samples) {
    if (rows > MOST_ROWS) {
      condense();
    }
    parts.add(samples);
    rows += samples.rows();
  }

  Matrix matrix() {
    return parts.size() == 1 ? parts.get(0) : Matrix.stack(parts);
  }

  private void condense() {
    Matrix all = matrix();
    int size = all.columns();
    Eigen eigen = Eigen.ofColumnProducts(all);
    rows = eigen.rank();
    float[] axes = new float[rows * size];
    for (int i = 0; i < axes.length; i++) {
      axes[i] = (float) (eigen.vectors()[i] * Math.sqrt(eigen.values()[i / size]));
    }
    parts.clear();
    parts.add(new Matrix(rows, size, axes));
  }
}
