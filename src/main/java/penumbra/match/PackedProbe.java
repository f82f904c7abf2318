package penumbra.match;

import static penumbra.match.PatchTemplate.ATOMS;

/**
 * A probe that is projected onto one template at a time, straight from the template's bytes.
 * Unpacking a template for {@link Projector} pays only when many probes need it.
 *
 * <p>With four numbers in the 16-bit lanes of a long, and four others in reverse order in another,
 * the top lane of the product is their dot product.
 */
final class PackedProbe {
  private static final long LOW_NIBBLES = 0x000F000F000F000FL;
  private static final int TOP_LANE = 48;

  private final PatchLayout layout;
  private final long[] lanes;

  /** For each part: takes out the atoms' offset, and rounds away the lower lanes. */
  private final long[] corrections;

  PackedProbe(PatchProbe probe) {
    layout = probe.layout();
    lanes = new long[layout.values() / 4];
    corrections = new long[layout.parts()];
    float[] values = probe.vector();
    for (int part = 0; part < layout.parts(); part++) {
      int first = PatchLayout.start(part) / 4;
      long sum = 0;
      for (int i = first, end = first + layout.length(part) / 4; i < end; i++) {
        int at = probe.from() + 4 * (i & ~3) + (i & 3);
        long a = PatchTemplate.round(values[at]);
        long b = PatchTemplate.round(values[at + 4]);
        long c = PatchTemplate.round(values[at + 8]);
        long d = PatchTemplate.round(values[at + 12]);
        lanes[i] = (a << 48) + (b << 32) + (c << 16) + d;
        sum += a + b + c + d;
      }
      corrections[part] = (1L << (TOP_LANE - 1)) - (PatchTemplate.ZERO * sum << TOP_LANE);
    }
  }

  /** Σ (atom · y)² for one part, to the last bit as {@link Projector} gives it. */
  float energy(PatchTemplate template, int part) {
    int first = PatchLayout.start(part) / 4;
    int end = first + layout.length(part) / 4;
    int word = ATOMS * first / 4;
    float energy = 0;
    for (int atom = 0; atom < ATOMS; atom++) {
      long sum = corrections[part];
      for (int i = first; i < end; i += 16, word += 4) {
        sum +=
            dot(template.sixteen(word), i)
                + dot(template.sixteen(word + 1), i + 4)
                + dot(template.sixteen(word + 2), i + 8)
                + dot(template.sixteen(word + 3), i + 12);
      }
      int product = (int) (sum >> TOP_LANE);
      energy += (float) (product * product);
    }
    return energy;
  }

  private long dot(long nibbles, int at) {
    return (nibbles & LOW_NIBBLES) * lanes[at]
        + (nibbles >>> 4 & LOW_NIBBLES) * lanes[at + 1]
        + (nibbles >>> 8 & LOW_NIBBLES) * lanes[at + 2]
        + (nibbles >>> 12 & LOW_NIBBLES) * lanes[at + 3];
  }
}
