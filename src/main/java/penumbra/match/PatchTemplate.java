package penumbra.match;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import penumbra.linalg.Matrix;

/**
 * A view of one person's template. Three little-endian floats come first: the gains of the two
 * patch levels and the outline's bar. Then, for each value of each part, eight bytes hold that
 * value in the part's eight orthonormal atoms, as 128 + 127 q.
 *
 * <p>Atoms and probes are both whole numbers, so a projection is exact however it is computed.
 */
record PatchTemplate(byte[] bytes) {
  static final int ATOMS = Long.BYTES;
  static final int SCALE = 127;

  private static final int ZERO = 128;
  private static final int HEADER = 16;
  private static final long LOW_BYTES = 0x00FF00FF00FF00FFL;
  private static final long EACH_LANE = 0x0001000100010001L;
  private static final int MIDDLE = 1 << 15;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle FLOATS =
      MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.LITTLE_ENDIAN);

  /** A template whose atoms are all zero. */
  static PatchTemplate blank(PatchLayout layout) {
    byte[] bytes = new byte[HEADER + ATOMS * layout.values()];
    Arrays.fill(bytes, HEADER, bytes.length, (byte) ZERO);
    return new PatchTemplate(bytes);
  }

  /** To the nearest whole number, for values within ±1000; far faster than Math.round. */
  static int round(float value) {
    return Float.floatToRawIntBits(value + 0x1.8p23f) - Float.floatToRawIntBits(0x1.8p23f);
  }

  void putCorrections(double fullGain, double halfGain, double outlineBar) {
    FLOATS.set(bytes, 0, (float) fullGain);
    FLOATS.set(bytes, Float.BYTES, (float) halfGain);
    FLOATS.set(bytes, 2 * Float.BYTES, (float) outlineBar);
  }

  float fullGain() {
    return (float) FLOATS.get(bytes, 0);
  }

  float halfGain() {
    return (float) FLOATS.get(bytes, Float.BYTES);
  }

  /** The share of a probe's outline that this person may keep by chance. */
  float outlineBar() {
    return (float) FLOATS.get(bytes, 2 * Float.BYTES);
  }

  void putBasis(int part, Matrix basis) {
    int from = offset(part);
    int length = basis.columns();
    float[] values = basis.values();
    for (int atom = 0; atom < basis.rows(); atom++) {
      for (int i = 0; i < length; i++) {
        bytes[from + i * ATOMS + atom] = (byte) (ZERO + round(SCALE * values[atom * length + i]));
      }
    }
  }

  /** Writes a part's atoms, times {@link #SCALE}, as rows from {@code at} on. */
  void copyBasis(int part, int length, float[] into, int at) {
    int from = offset(part);
    for (int atom = 0; atom < ATOMS; atom++) {
      for (int i = 0; i < length; i++) {
        into[at + atom * length + i] = (bytes[from + i * ATOMS + atom] & 0xFF) - ZERO;
      }
    }
  }

  /** One value of a part in all eight atoms, a byte each, whose top bit says it is not negative. */
  long atomsAt(int part, int value) {
    return (long) LONGS.get(bytes, offset(part) + value * ATOMS);
  }

  /**
   * |Q'y|² for one part of one probe, to the last bit as {@link Projector} gives it. Each 64-bit
   * product serves four atoms, in lanes of 16 bits; carries between the lanes cancel in the end,
   * since each finished product fits its lane.
   */
  float energy(int part, int length, short[] probe) {
    int start = PatchLayout.start(part);
    long even = 0;
    long odd = 0;
    long sum = 0;
    for (int i = start; i < start + length; i++) {
      long atoms = (long) LONGS.get(bytes, HEADER + i * ATOMS);
      long value = probe[i];
      even += (atoms & LOW_BYTES) * value;
      odd += (atoms >>> Byte.SIZE & LOW_BYTES) * value;
      sum += value;
    }
    long recentre = (MIDDLE - ZERO * sum) * EACH_LANE;
    even += recentre;
    odd += recentre;
    float energy = 0;
    for (int lane = 0; lane < Long.SIZE; lane += Short.SIZE) {
      float first = (char) (even >>> lane) - MIDDLE;
      float second = (char) (odd >>> lane) - MIDDLE;
      energy += first * first;
      energy += second * second;
    }
    return energy;
  }

  private static int offset(int part) {
    return HEADER + ATOMS * PatchLayout.start(part);
  }
}
