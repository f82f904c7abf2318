package penumbra.match.subspace;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.MatrixBytes;

/**
 * What a subspace's template says of the photos that it was learned from. It is two matrices, as
 * {@link MatrixBytes}: the basis times the root of the gain, which is all that scoring reads, and a
 * row of strengths, the root of the samples' energy along each row of the basis.
 *
 * @param summary the basis with each row as long as its strength, which stands in for the samples
 */
record SubspaceTemplate(Matrix summary, double gain) {
  /** Overwrites the basis. */
  static byte[] write(Matrix basis, Matrix samples, double gain) {
    Matrix strengths = new Matrix(1, basis.rows());
    if (basis.rows() > 0) {
      Matrix products = basis.timesTransposed(samples);
      for (int row = 0; row < basis.rows(); row++) {
        strengths.values()[row] = (float) Vectors.normalize(products.row(row), 0, samples.rows());
      }
    }
    Vectors.scale(basis.values(), (float) Math.sqrt(gain));
    byte[] first = MatrixBytes.write(basis);
    byte[] second = MatrixBytes.write(strengths);
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }

  /** Empty for a template that was stored without strengths. */
  static Optional<SubspaceTemplate> read(byte[] bytes) {
    Matrix basis = MatrixBytes.read(bytes);
    int end = MatrixBytes.length(basis);
    if (end == bytes.length) {
      return Optional.empty();
    }
    float[] strengths = MatrixBytes.read(Arrays.copyOfRange(bytes, end, bytes.length)).values();
    double gain = basis.rows() == 0 ? 1 : Blas.dot(basis.row(0), basis.row(0));
    basis.normalizeRows();
    for (int i = 0; i < basis.values().length; i++) {
      basis.values()[i] *= strengths[i / basis.columns()];
    }
    return Optional.of(new SubspaceTemplate(basis, gain));
  }
}
