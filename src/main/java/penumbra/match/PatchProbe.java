package penumbra.match;

import penumbra.linalg.Vectors;

/**
 * A probe, ready to be projected.
 *
 * @param values each part as a unit vector times {@link #SCALE}, rounded
 * @param weights how much each part counts
 */
record PatchProbe(short[] values, float[] weights) {
  /** As fine as lets a product with a template's atom, rounding included, fit 16 bits. */
  static final int SCALE = 200;

  PatchProbe(PatchLayout layout) {
    this(new short[layout.values()], new float[layout.parts()]);
  }

  /** Stores one part, and returns its squared length. */
  double put(int part, float[] vector) {
    double energy = Vectors.dot(vector, 0, vector, 0, vector.length);
    float scale = (float) (SCALE / Math.sqrt(energy + 1e-6));
    int start = PatchLayout.start(part);
    for (int i = 0; i < vector.length; i++) {
      values[start + i] = (short) PatchTemplate.round(vector[i] * scale);
    }
    return energy;
  }
}
