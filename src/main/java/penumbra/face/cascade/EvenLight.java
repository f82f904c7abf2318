package penumbra.face.cascade;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/** Divides each pixel by the mean about it, which lifts a shadowed half to the lit half's level. */
public record EvenLight(int radius) implements Filter {
  /** In grey levels: keeps the noise of a black region from being lifted too. */
  private static final float FLOOR = 2;

  @Override
  public GreyImage apply(GreyImage image) {
    Size turned = new Size(/* height= */ image.width(), /* width= */ image.height());
    return divide(image, meanAndTranspose(meanAndTranspose(image.pixels(), image.size()), turned));
  }

  /** In 0..255, with a pixel as bright as its light at the middle. Overwrites the light. */
  static GreyImage divide(GreyImage image, float[] light) {
    float[] pixels = image.pixels();
    for (int i = 0; i < light.length; i++) {
      light[i] = 255 * (pixels[i] + FLOOR) / (pixels[i] + light[i] + 2 * FLOOR);
    }
    return new GreyImage(image.size(), light);
  }

  private float[] meanAndTranspose(float[] pixels, Size size) {
    float[] means = new float[pixels.length];
    int last = size.width() - 1;
    float share = 1f / (2 * radius + 1);
    for (int row = 0, from = 0; row < size.height(); row++, from += size.width()) {
      float sum = 0;
      for (int column = -radius; column < radius; column++) {
        sum += pixels[from + Math.max(0, Math.min(last, column))];
      }
      for (int column = 0; column <= last; column++) {
        sum += pixels[from + Math.min(last, column + radius)];
        means[column * size.height() + row] = sum * share;
        sum -= pixels[from + Math.max(0, column - radius)];
      }
    }
    return means;
  }
}
