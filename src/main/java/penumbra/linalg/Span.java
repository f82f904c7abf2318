package penumbra.linalg;

import java.util.Arrays;

/** The span of a matrix: orthonormal bases for it, and least squares within it. */
public final class Span {
  private static final double NEGLIGIBLE = 1e-6;

  private Span() {}

  /**
   * The leading right singular vectors as rows, at most {@code limit} and never more than the rank,
   * from whichever Gram matrix is smaller.
   */
  public static Matrix basis(Matrix rows, int limit) {
    int count = rows.rows();
    int size = rows.columns();
    if (count > size) {
      Eigen eigen = Eigen.ofColumnProducts(rows);
      return new Matrix(size, size, Vectors.toFloats(eigen.vectors()))
          .slice(0, Math.min(limit, eigen.rank()));
    }
    double[] wide = Vectors.toDoubles(rows.values());
    Eigen eigen =
        Eigen.ofSymmetric(Blas.product(false, true, count, count, size, wide, wide), count);
    int rank = Math.min(limit, eigen.rank());
    double[] mixing = eigen.whitening();
    return new Matrix(
        rank, size, Vectors.toFloats(Blas.product(false, false, rank, size, count, mixing, wide)));
  }

  /**
   * Gram-Schmidt on rows no longer than 1, in their order. A row that lies within rounding of the
   * span of those before it is left out.
   */
  public static Matrix orthonormal(Matrix rows) {
    int size = rows.columns();
    float[][] done = new float[rows.rows()][];
    int rank = 0;
    for (int i = 0; i < rows.rows(); i++) {
      float[] row = rows.row(i);
      double length = 1;
      // What is left after a large part has cancelled is no longer orthogonal, so go again.
      for (double shrunk = 0; shrunk < 0.3 && length > NEGLIGIBLE; length *= shrunk) {
        for (int j = 0; j < rank; j++) {
          Vectors.addScaled(row, done[j], -Blas.dot(row, done[j]));
        }
        shrunk = Vectors.normalize(row, 0, size);
      }
      if (length > NEGLIGIBLE) {
        done[rank++] = row;
      }
    }
    return rank == 0 ? new Matrix(0, size) : Matrix.ofRows(Arrays.asList(done).subList(0, rank));
  }

  /**
   * L⁻¹, where LL' is a small positive definite matrix. At ten rows, a call into LAPACK would cost
   * more than the arithmetic.
   */
  public static Matrix inverseCholesky(double[] matrix, int size) {
    double[] factor = new double[size];
    double[] inverse = new double[size * size];
    for (int row = 0; row < size; row++) {
      double pivot = matrix[row * size + row];
      for (int j = 0; j < row; j++) {
        factor[j] = 0;
        for (int k = 0; k <= j; k++) {
          factor[j] += inverse[j * size + k] * matrix[row * size + k];
        }
        pivot -= factor[j] * factor[j];
      }
      if (!(pivot > 0)) {
        throw new IllegalArgumentException("the matrix is not positive definite");
      }
      double scale = 1 / Math.sqrt(pivot);
      for (int j = 0; j < row; j++) {
        for (int k = 0; k <= j; k++) {
          inverse[row * size + k] -= scale * factor[j] * inverse[j * size + k];
        }
      }
      inverse[row * size + row] = scale;
    }
    return new Matrix(size, size, Vectors.toFloats(inverse));
  }

  /** (A'A)⁺A' for a matrix of few columns: it takes a target to its least-squares weights. */
  public static Matrix pseudoInverse(Matrix tall) {
    int size = tall.columns();
    double[] wide = Vectors.toDoubles(tall.values());
    Eigen eigen = Eigen.ofColumnProducts(tall);
    int rank = eigen.rank();
    double[] scaled = new double[rank * size];
    Arrays.setAll(scaled, i -> eigen.vectors()[i] / eigen.values()[i / size]);
    double[] inverse = Blas.product(true, false, size, size, rank, eigen.vectors(), scaled);
    return new Matrix(
        size,
        tall.rows(),
        Vectors.toFloats(Blas.product(false, true, size, tall.rows(), size, inverse, wide)));
  }
}
