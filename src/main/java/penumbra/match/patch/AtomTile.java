package penumbra.match.patch;

import static penumbra.match.patch.PatchTemplate.ATOMS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;

/** One thread's space for some people's atoms, as the floats that {@link Projector} takes. */
final class AtomTile {
  /** The two floats that each byte of a template stands for, so that one store writes both. */
  private static final long[] PAIRS =
      IntStream.range(0, 256).mapToLong(pair -> bits(pair & 15) | bits(pair >> 4) << 32).toArray();

  private final PatchLayout layout;
  private final long[] pairs;
  private final ByteBuffer bridge;
  private final float[] atoms;

  AtomTile(PatchLayout layout, int people) {
    this.layout = layout;
    int longest = ATOMS * layout.length(layout.outline());
    pairs = new long[longest / 2];
    bridge = ByteBuffer.allocate(Float.BYTES * longest).order(ByteOrder.LITTLE_ENDIAN);
    atoms = new float[people * longest];
  }

  /**
   * One part's atoms as rows, every first atom and then every second. Valid until the next call.
   */
  float[] unpack(List<PatchTemplate> templates, int part) {
    int length = layout.length(part);
    int values = ATOMS * length;
    var longs = bridge.asLongBuffer();
    var floats = bridge.asFloatBuffer();
    for (int person = 0; person < templates.size(); person++) {
      lookUp(templates.get(person).bytes(), PatchTemplate.offset(layout, part), values / 2, pairs);
      longs.put(0, pairs, 0, values / 2);
      for (int atom = 0; atom < ATOMS; atom++) {
        floats.get(atom * length, atoms, (atom * templates.size() + person) * length, length);
      }
    }
    return atoms;
  }

  private static void lookUp(byte[] bytes, int from, int count, long[] pairs) {
    for (int i = 0; i < count; i++) {
      pairs[i] = PAIRS[bytes[from + i] & 0xFF];
    }
  }

  private static long bits(int nibble) {
    return Integer.toUnsignedLong(Float.floatToRawIntBits(nibble - PatchTemplate.ZERO));
  }
}
