package penumbra.image.codec;

import penumbra.image.PixelRows;

/**
 * Interleaved 8-bit samples, as nearly every photo has.
 *
 * @param first where the first pixel starts
 * @param stride the bytes of a pixel, which is grey if there is one
 * @param bands where red, green and blue are in a pixel
 */
record ByteRows(byte[] samples, int first, int width, int stride, int[] bands)
    implements PixelRows {
  private static final float[] LEVELS = new float[256];

  static {
    for (int level = 0; level < LEVELS.length; level++) {
      LEVELS[level] = level;
    }
  }

  @Override
  public void grey(int row, float[] to, int at) {
    int from = first + row * width * stride;
    if (stride == 1) {
      for (int i = 0; i < width; i++) {
        to[at + i] = LEVELS[samples[from + i] & 0xFF];
      }
      return;
    }
    for (int i = 0; i < width; i++, from += stride) {
      int red = samples[from + bands[0]] & 0xFF;
      int green = samples[from + bands[1]] & 0xFF;
      int blue = samples[from + bands[2]] & 0xFF;
      to[at + i] = (299 * red + 587 * green + 114 * blue) / 1000f;
    }
  }

  @Override
  public boolean hasColour() {
    return stride > 1;
  }

  @Override
  public void rgb(int row, byte[] to) {
    for (int i = 0, from = first + row * width * stride; i < to.length; i += 3, from += stride) {
      to[i] = samples[from + bands[0]];
      to[i + 1] = samples[from + bands[1]];
      to[i + 2] = samples[from + bands[2]];
    }
  }
}
