package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/**
 * Histogram equalisation over 256 levels: a pixel becomes the share of pixels at or below its
 * level, less the image's mean share, times 255.
 */
public record Equalize() implements Filter {
  private static final int LEVELS = 256;

  @Override
  public GreyImage apply(GreyImage image) {
    float[] pixels = image.pixels();
    float least = image.min();
    float scale = (LEVELS - 1) / Math.max(image.max() - least, 1e-20f);
    int[] counts = new int[LEVELS];
    byte[] levels = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int level = (int) ((pixels[i] - least) * scale) & 0xff;
      levels[i] = (byte) level;
      counts[level]++;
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
    float[] equalized = new float[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      equalized[i] = shares[levels[i] & 0xff] - centre;
    }
    return new GreyImage(image.size(), equalized);
  }
}
