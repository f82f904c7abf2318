package penumbra.feature;

import java.io.Serializable;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** A fitted linear feature, x to axes (x - mean), with one axis a row. */
public record FeatureSpace(float[] mean, Matrix axes) implements Serializable {
  public FeatureSpace {
    if (mean.length != axes.columns()) {
      throw new IllegalArgumentException("the mean and the axes differ in length");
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
