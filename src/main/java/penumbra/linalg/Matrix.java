package penumbra.linalg;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/** A row-major float matrix that owns {@code values}. Samples, atoms and probes are rows. */
public record Matrix(int rows, int columns, float[] values) implements Serializable {
  public Matrix {
    if ((long) rows * columns != values.length) {
      throw new IllegalArgumentException(
          rows + "x" + columns + " from " + values.length + " values");
    }
  }

  public Matrix(int rows, int columns) {
    this(rows, columns, new float[Math.multiplyExact(rows, columns)]);
  }

  /** Copies at least one row, all of one length. */
  public static Matrix ofRows(List<float[]> rows) {
    Matrix matrix = new Matrix(rows.size(), rows.get(0).length);
    for (int row = 0; row < rows.size(); row++) {
      System.arraycopy(rows.get(row), 0, matrix.values, row * matrix.columns, matrix.columns);
    }
    return matrix;
  }

  /** Copies at least one matrix, each below the one before. */
  public static Matrix stack(List<Matrix> parts) {
    Matrix stacked = new Matrix(parts.stream().mapToInt(Matrix::rows).sum(), parts.get(0).columns);
    int filled = 0;
    for (Matrix part : parts) {
      System.arraycopy(part.values, 0, stacked.values, filled, part.values.length);
      filled += part.values.length;
    }
    return stacked;
  }

  public float get(int row, int column) {
    return values[row * columns + column];
  }

  /** A copy of one row. */
  public float[] row(int row) {
    return Arrays.copyOfRange(values, row * columns, (row + 1) * columns);
  }

  /** A copy of the rows from {@code from} up to {@code to}. */
  public Matrix slice(int from, int to) {
    return new Matrix(to - from, columns, Arrays.copyOfRange(values, from * columns, to * columns));
  }

  /** Adds every row to the start of {@code sums}. */
  public void addRowsTo(double[] sums) {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        sums[column] += get(row, column);
      }
    }
  }

  public float[] meanRow() {
    double[] sums = new double[columns];
    addRowsTo(sums);
    Arrays.setAll(sums, column -> sums[column] / rows);
    return Vectors.toFloats(sums);
  }

  /** A copy with {@code offset} taken from every row. */
  public Matrix lessRow(float[] offset) {
    Matrix less = new Matrix(rows, columns);
    for (int row = 0; row < rows; row++) {
      float[] difference = row(row);
      Vectors.addScaled(difference, offset, -1);
      System.arraycopy(difference, 0, less.values, row * columns, columns);
    }
    return less;
  }

  /** A copy of the given rows. */
  public Matrix select(int[] chosen) {
    Matrix selected = new Matrix(chosen.length, columns);
    for (int row = 0; row < chosen.length; row++) {
      System.arraycopy(values, chosen[row] * columns, selected.values, row * columns, columns);
    }
    return selected;
  }

  /** A copy of the first {@code count} columns. */
  public Matrix leftColumns(int count) {
    Matrix left = new Matrix(rows, count);
    for (int row = 0; row < rows; row++) {
      System.arraycopy(values, row * columns, left.values, row * count, count);
    }
    return left;
  }

  /** This times {@code right}. */
  public Matrix times(Matrix right) {
    requireEqual(columns, right.rows);
    Matrix product = new Matrix(rows, right.columns);
    Blas.product(rows, right.columns, columns, values, 0, right.values, 0, product.values, 0);
    return product;
  }

  /** This times the transpose of {@code right}: every row's dot product with each of its rows. */
  public Matrix timesTransposed(Matrix right) {
    requireEqual(columns, right.columns);
    Matrix product = new Matrix(rows, right.rows);
    Blas.rowProducts(rows, right.rows, columns, values, 0, right.values, 0, product.values, 0);
    return product;
  }

  public Matrix transposed() {
    Matrix flipped = new Matrix(columns, rows);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        flipped.values[column * rows + row] = values[row * columns + column];
      }
    }
    return flipped;
  }

  /** Scales each row to unit length, in place; a zero row stays zero. */
  public void normalizeRows() {
    for (int row = 0; row < rows; row++) {
      Vectors.normalize(values, row * columns, columns);
    }
  }

  private static void requireEqual(int inner, int other) {
    if (inner != other) {
      throw new IllegalArgumentException("inner sizes differ: " + inner + " and " + other);
    }
  }
}
