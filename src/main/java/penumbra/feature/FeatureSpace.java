package penumbra.feature;

import java.io.Serializable;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** A fitted linear feature, x to axes (x - mean), with one axis a row. */
public record FeatureSpace(float[] mean, Matrix axes) implements Serializable {
  private static final int MOST_AXES = 2048;

  public FeatureSpace {
    if (mean.length != axes.columns()) {
      throw new IllegalArgumentException("the mean and the axes differ in length");
    }
  }

  static void checkAxes(String parameter, int count) {
    if (count < 1 || count > MOST_AXES) {
      throw new IllegalArgumentException(parameter + " must be 1 to " + MOST_AXES);
    }
  }

  /** Projects each row. A row's result does not depend on the rows beside it. */
  public Matrix project(Matrix vectors) {
    Matrix projected = new Matrix(vectors.rows(), axes.rows());
    for (int row = 0; row < vectors.rows(); row++) {
      float[] centred = vectors.row(row);
      Vectors.addScaled(centred, mean, -1);
      // One product a row, since BLAS rounds a row differently by its place in a tile.
      Blas.apply(axes, centred, projected.values(), row * axes.rows());
    }
    return projected;
  }
}
