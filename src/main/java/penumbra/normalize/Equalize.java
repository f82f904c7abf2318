package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/**
 * Histogram equalisation over 256 levels: a pixel becomes the share of pixels at or below its
 * level, less the image's mean share, times 255.
 */
public record Equalize() implements Filter {
  private static final int LEVELS = 256;

  /** Adding this leaves a number's 256ths in the low bits, which is far faster than a cast. */
  private static final float TO_FIXED_POINT = 0x1p15f;

  @Override
  public GreyImage apply(GreyImage image) {
    float[] pixels = image.pixels();
    float least = image.min();
    float scale = (LEVELS - 1) / Math.max(image.max() - least, 1e-20f);
    float[] values = new float[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      values[i] = (pixels[i] - least) * scale + TO_FIXED_POINT;
    }
    int[] counts = new int[LEVELS];
    for (float value : values) {
      counts[level(value)]++;
    }
    float[] shares = new float[LEVELS];
    int atOrBelow = 0;
    double mean = 0;
    for (int level = 0; level < LEVELS; level++) {
      atOrBelow += counts[level];
      shares[level] = atOrBelow * (255f / pixels.length);
      mean += (double) shares[level] * counts[level];
    }
    float centre = (float) (mean / pixels.length);
    for (int i = 0; i < values.length; i++) {
      values[i] = shares[level(values[i])] - centre;
    }
    return new GreyImage(image.size(), values);
  }

  private static int level(float fixedPoint) {
    return (Float.floatToRawIntBits(fixedPoint) >> 8) & (LEVELS - 1);
  }
}
