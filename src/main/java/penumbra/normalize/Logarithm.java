package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/** The logarithm transform, ln(1 + I). Negative pixels count as black. */
public record Logarithm() implements Filter {
  @Override
  public GreyImage apply(GreyImage image) {
    return new GreyImage(image.size(), of(image));
  }

  static float[] of(GreyImage image) {
    float[] pixels = image.pixels().clone();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = pixels[i] > 0 ? (float) Math.log(1.0 + pixels[i]) : 0;
    }
    return pixels;
  }
}
