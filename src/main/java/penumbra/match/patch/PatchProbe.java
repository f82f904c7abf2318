package penumbra.match.patch;

import penumbra.match.Probe;

/**
 * A probe, cut into the parts of a layout.
 *
 * @param values each part as a unit vector times {@link #SCALE}, rounded
 * @param weights how much each part counts
 */
record PatchProbe(PatchLayout layout, byte[] values, float[] weights) implements Probe {
  /** As fine as lets every partial product with a template's atom fit 16 bits. */
  static final int SCALE = 80;

  static PatchProbe blank(PatchLayout layout) {
    return new PatchProbe(layout, new byte[layout.values()], new float[layout.parts()]);
  }

  @Override
  public long bytes() {
    return values.length + (long) Float.BYTES * weights.length;
  }

  /** Stores a part from the unit vector that starts at {@code at}. */
  void put(int part, float[] units, int at, float weight) {
    int to = PatchLayout.start(part);
    for (int i = 0, length = layout.length(part); i < length; i++) {
      values[to + i] = (byte) PatchTemplate.round(SCALE * units[at + i]);
    }
    weights[part] = weight;
  }

  float weight(int part) {
    return weights[part];
  }

  void copyPart(int part, float[] into, int at) {
    int from = PatchLayout.start(part);
    for (int i = 0, length = layout.length(part); i < length; i++) {
      into[at + i] = values[from + i];
    }
  }
}
