package penumbra.image;

import java.util.Arrays;

/**
 * An image seen from each pixel's neighbour, with the edge pixels repeated. A neighbourhood
 * operator is then a few passes over whole arrays, which the JIT vectorises.
 */
public final class Neighbours {
  private final Size size;
  private final int radius;
  private final int stride;
  private final float[] padded;

  public Neighbours(GreyImage image, int radius) {
    this.radius = radius;
    size = image.size();
    int width = size.width();
    stride = width + 2 * radius;
    padded = new float[(size.height() + 2 * radius) * stride];
    for (int row = -radius, at = 0; row < size.height() + radius; row++, at += stride) {
      int inside = Math.max(0, Math.min(size.height() - 1, row));
      Arrays.fill(padded, at, at + radius, image.get(inside, 0));
      System.arraycopy(image.pixels(), inside * width, padded, at + radius, width);
      Arrays.fill(padded, at + radius + width, at + stride, image.get(inside, width - 1));
    }
  }

  /** Writes, for each pixel, the one this far from it, and returns {@code into}. */
  public float[] at(int down, int right, float[] into) {
    int width = size.width();
    int corner = (radius + down) * stride + radius + right;
    for (int row = 0; row < size.height(); row++) {
      System.arraycopy(padded, corner + row * stride, into, row * width, width);
    }
    return into;
  }

  /** The central difference along a step of one pixel. */
  public float[] slope(int down, int right) {
    float[] ahead = at(down, right, new float[size.area()]);
    float[] behind = at(-down, -right, new float[size.area()]);
    for (int i = 0; i < ahead.length; i++) {
      ahead[i] = 0.5f * (ahead[i] - behind[i]);
    }
    return ahead;
  }
}
