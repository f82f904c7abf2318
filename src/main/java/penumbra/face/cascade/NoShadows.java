package penumbra.face.cascade;

import java.util.Arrays;
import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * Divides each pixel by the median about it. A median follows the edge of a cast shadow, where a
 * mean would leave a stripe on either side. Slower than {@link EvenLight}.
 */
record NoShadows(int radius) implements Filter {
  @Override
  public GreyImage apply(GreyImage image) {
    Size turned = new Size(/* height= */ image.width(), /* width= */ image.height());
    return EvenLight.divide(
        image, medianAndTranspose(medianAndTranspose(image.pixels(), image.size()), turned));
  }

  private float[] medianAndTranspose(float[] pixels, Size size) {
    float[] medians = new float[pixels.length];
    float[] sorted = new float[2 * radius + 1];
    int last = size.width() - 1;
    for (int row = 0, from = 0; row < size.height(); row++, from += size.width()) {
      Arrays.fill(sorted, pixels[from]);
      for (int column = 1 - radius; column <= last; column++) {
        replace(
            sorted,
            pixels[from + Math.max(0, column - radius - 1)],
            pixels[from + Math.min(last, column + radius)]);
        medians[Math.max(0, column) * size.height() + row] = sorted[radius];
      }
    }
    return medians;
  }

  private static void replace(float[] sorted, float leaving, float entering) {
    int at = 0;
    while (sorted[at] < leaving) {
      at++;
    }
    for (; at > 0 && sorted[at - 1] > entering; at--) {
      sorted[at] = sorted[at - 1];
    }
    for (; at + 1 < sorted.length && sorted[at + 1] < entering; at++) {
      sorted[at] = sorted[at + 1];
    }
    sorted[at] = entering;
  }
}
