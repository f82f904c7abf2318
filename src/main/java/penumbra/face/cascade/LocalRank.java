package penumbra.face.cascade;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/**
 * How many of its neighbours each pixel outshines, counted softly (the rank transform of Zabih and
 * Woodfill 1994). A shadow's edge then weighs little more than a brow's, however deep it is.
 *
 * @param radius within which every other pixel is a neighbour
 */
record LocalRank(int radius) implements Filter {
  /** The difference, as a share of two pixels' sum, that counts half. */
  private static final float SOFTNESS = 0.15f;

  /** In grey levels: keeps the noise of a black region from counting. */
  private static final float FLOOR = 2;

  @Override
  public GreyImage apply(GreyImage image) {
    int width = image.width();
    float[] padded = padded(image);
    int stride = width + 2 * radius;
    float[] ranks = new float[image.size().area()];
    // Loops over whole arrays from one index are the ones that the compiler vectorises.
    int length = (image.height() - 1) * stride + width;
    float[] own = new float[length];
    float[] other = new float[length];
    float[] sums = new float[length];
    System.arraycopy(padded, radius * stride + radius, own, 0, length);
    for (int down = 0; down <= 2 * radius; down += 2) {
      for (int across = 0; across <= 2 * radius; across += 2) {
        System.arraycopy(padded, down * stride + across, other, 0, length);
        compare(own, other, sums);
      }
    }
    float scale = 127f / ((radius + 1) * (radius + 1));
    for (int row = 0, i = 0; row < image.height(); row++) {
      for (int column = 0; column < width; column++) {
        ranks[i++] = 127.5f + scale * sums[row * stride + column];
      }
    }
    return new GreyImage(image.size(), ranks);
  }

  private static void compare(float[] own, float[] other, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      float lead = own[i] - other[i];
      sums[i] += lead / (Math.abs(lead) + SOFTNESS * (own[i] + other[i]));
    }
  }

  private float[] padded(GreyImage image) {
    float[] padded = new float[(image.height() + 2 * radius) * (image.width() + 2 * radius)];
    for (int row = -radius, i = 0; row < image.height() + radius; row++) {
      int inside = Math.max(0, Math.min(image.height() - 1, row));
      for (int column = -radius; column < image.width() + radius; column++) {
        padded[i++] = FLOOR + image.get(inside, Math.max(0, Math.min(image.width() - 1, column)));
      }
    }
    return padded;
  }
}
