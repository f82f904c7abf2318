package penumbra.match;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import penumbra.linalg.Matrix;

/** A matrix as template bytes: rows and columns as 32-bit integers, then floats, little-endian. */
public final class MatrixBytes {
  private static final int HEADER = 2 * Integer.BYTES;

  private MatrixBytes() {}

  public static byte[] write(Matrix matrix) {
    byte[] template = new byte[length(matrix)];
    view(template)
        .putInt(matrix.rows())
        .putInt(matrix.columns())
        .asFloatBuffer()
        .put(matrix.values());
    return template;
  }

  public static int length(Matrix matrix) {
    return HEADER + Float.BYTES * matrix.values().length;
  }

  public static Matrix read(byte[] template) {
    ByteBuffer bytes = view(template);
    Matrix matrix = new Matrix(bytes.getInt(), bytes.getInt());
    bytes.asFloatBuffer().get(matrix.values());
    return matrix;
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
