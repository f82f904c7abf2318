package penumbra.match.fusion;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import penumbra.linalg.Matrix;

/** One photo's vectors from both branches. They travel to the matcher as one row. */
public record BranchVectors(Matrix first, Matrix second) {
  /** The first's rows and columns, and the second's rows, as the bits of floats. */
  private static final int HEADER = 3;

  static BranchVectors of(float[] row) {
    int rows = Float.floatToRawIntBits(row[0]);
    int columns = Float.floatToRawIntBits(row[1]);
    int others = Float.floatToRawIntBits(row[2]);
    int split = HEADER + rows * columns;
    return new BranchVectors(
        new Matrix(rows, columns, Arrays.copyOfRange(row, HEADER, split)),
        new Matrix(
            others, (row.length - split) / others, Arrays.copyOfRange(row, split, row.length)));
  }

  public Matrix row() {
    FloatBuffer row = FloatBuffer.allocate(HEADER + first.values().length + second.values().length);
    IntStream.of(first.rows(), first.columns(), second.rows())
        .forEach(count -> row.put(Float.intBitsToFloat(count)));
    return new Matrix(1, row.capacity(), row.put(first.values()).put(second.values()).array());
  }
}
