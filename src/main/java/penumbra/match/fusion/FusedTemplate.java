package penumbra.match.fusion;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Stored little-endian: the photos, the softness, the length of the first, the first, the second.
 *
 * @param softness of the person's most softly lit photo
 */
record FusedTemplate(int photos, float softness, byte[] both, int split) {
  private static final int HEADER = 12;

  static byte[] bytes(int photos, float softness, byte[] first, byte[] second) {
    return ByteBuffer.allocate(HEADER + first.length + second.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(photos)
        .putFloat(softness)
        .putInt(first.length)
        .put(first)
        .put(second)
        .array();
  }

  static FusedTemplate of(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return new FusedTemplate(in.getInt(), in.getFloat(), bytes, HEADER + in.getInt());
  }

  byte[] first() {
    return Arrays.copyOfRange(both, HEADER, split);
  }

  byte[] second() {
    return Arrays.copyOfRange(both, split, both.length);
  }
}
