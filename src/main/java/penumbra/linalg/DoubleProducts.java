package penumbra.linalg;

/**
 * Products of float matrices in double. They are widened a strip of columns at a time, so a matrix
 * of long rows is never held twice.
 */
public final class DoubleProducts {
  private static final int STRIP = 1024;

  private DoubleProducts() {}

  /** A B', row-major. */
  public static double[] rowProducts(Matrix a, Matrix b) {
    double[] sums = new double[a.rows() * b.rows()];
    for (int from = 0; from < a.columns(); from += STRIP) {
      int width = Math.min(STRIP, a.columns() - from);
      double[] left = strip(a, from, width);
      Blas.addProduct(false, true, a.rows(), b.rows(), width, left, strip(b, from, width), sums);
    }
    return sums;
  }

  /** M A, for the first {@code count} rows of a row-major M. */
  public static Matrix mix(double[] mixing, int count, Matrix a) {
    Matrix mixed = new Matrix(count, a.columns());
    for (int from = 0; from < a.columns(); from += STRIP) {
      int width = Math.min(STRIP, a.columns() - from);
      float[] part =
          Vectors.toFloats(
              Blas.product(false, false, count, width, a.rows(), mixing, strip(a, from, width)));
      for (int row = 0; row < count; row++) {
        System.arraycopy(part, row * width, mixed.values(), row * a.columns() + from, width);
      }
    }
    return mixed;
  }

  /** Adds A'B to the start of {@code sums}. */
  public static void addColumnProducts(Matrix a, Matrix b, double[] sums) {
    double[] left = Vectors.toDoubles(a.values());
    double[] right = Vectors.toDoubles(b.values());
    Blas.addProduct(true, false, a.columns(), b.columns(), a.rows(), left, right, sums);
  }

  private static double[] strip(Matrix a, int from, int width) {
    double[] strip = new double[a.rows() * width];
    for (int row = 0; row < a.rows(); row++) {
      for (int column = 0; column < width; column++) {
        strip[row * width + column] = a.get(row, from + column);
      }
    }
    return strip;
  }
}
