package penumbra.linalg;

import java.util.random.RandomGenerator;

/** Seeded matrices for tests. */
public final class RandomMatrix {
  private RandomMatrix() {}

  public static Matrix gaussian(int rows, int columns, RandomGenerator random) {
    Matrix matrix = new Matrix(rows, columns);
    for (int i = 0; i < matrix.values().length; i++) {
      matrix.values()[i] = (float) random.nextGaussian();
    }
    return matrix;
  }

  public static Matrix unitRows(int rows, int columns, RandomGenerator random) {
    Matrix matrix = gaussian(rows, columns, random);
    matrix.normalizeRows();
    return matrix;
  }
}
