package penumbra.match;

import penumbra.linalg.Matrix;

/**
 * A view of one probe, described once for the whole gallery. Its vector holds each part's values,
 * as a unit vector times {@link #SCALE} and rounded, and then a weight for each part.
 */
record PatchProbe(PatchLayout layout, float[] vector, int from) {
  /** As fine as lets every partial product with a template's atom fit 16 bits. */
  static final int SCALE = 80;

  static PatchProbe blank(PatchLayout layout) {
    int length = layout.values() + layout.parts();
    return new PatchProbe(layout, new float[length], 0);
  }

  static PatchProbe of(PatchLayout layout, Matrix probes, int row) {
    return new PatchProbe(layout, probes.values(), row * probes.columns());
  }

  /** Stores a part from the unit vector that starts at {@code at}. */
  void put(int part, float[] units, int at, float weight) {
    int to = from + PatchLayout.start(part);
    for (int i = 0, length = layout.length(part); i < length; i++) {
      vector[to + i] = (float) Math.rint(SCALE * units[at + i]);
    }
    vector[from + layout.values() + part] = weight;
  }

  float weight(int part) {
    return vector[from + layout.values() + part];
  }

  void copyPart(int part, float[] into, int at) {
    System.arraycopy(vector, from + PatchLayout.start(part), into, at, layout.length(part));
  }
}
