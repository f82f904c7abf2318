package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/** Gamma intensity correction: 255 (I / max I)^gamma. Negative pixels count as black. */
public record Gamma(double gamma) implements Filter {
  public Gamma {
    if (!(gamma > 0 && gamma <= 10)) {
      throw new IllegalArgumentException("gamma must be above 0 and at most 10");
    }
  }

  @Override
  public GreyImage apply(GreyImage image) {
    double brightest = image.max();
    float[] pixels = image.pixels().clone();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = pixels[i] > 0 ? (float) (255 * Math.pow(pixels[i] / brightest, gamma)) : 0;
    }
    return new GreyImage(image.size(), pixels);
  }
}
