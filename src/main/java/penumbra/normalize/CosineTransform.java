package penumbra.normalize;

import org.jtransforms.dct.FloatDCT_1D;
import penumbra.image.Size;
import penumbra.linalg.Matrix;

/**
 * The orthonormal two-dimensional DCT-II for images of one size. JTransforms' own two-dimensional
 * class starts threads and refuses a single row, so its one-dimensional one is run both ways.
 */
final class CosineTransform {
  private final Size size;
  private final FloatDCT_1D down;
  private final FloatDCT_1D across;

  CosineTransform(Size size) {
    this.size = size;
    down = new FloatDCT_1D(size.height());
    across = new FloatDCT_1D(size.width());
  }

  /** Overwrites its argument. */
  float[] forward(float[] pixels) {
    return transform(pixels, true);
  }

  /** Overwrites its argument. */
  float[] inverse(float[] terms) {
    return transform(terms, false);
  }

  private float[] transform(float[] values, boolean forward) {
    Matrix rows = new Matrix(size.height(), size.width(), values);
    return transformRows(down, transformRows(across, rows, forward), forward).values();
  }

  /** Transforms each row, and transposes. */
  private static Matrix transformRows(FloatDCT_1D dct, Matrix matrix, boolean forward) {
    for (int from = 0; from < matrix.values().length; from += matrix.columns()) {
      if (forward) {
        dct.forward(matrix.values(), from, true);
      } else {
        dct.inverse(matrix.values(), from, true);
      }
    }
    return matrix.transposed();
  }
}
