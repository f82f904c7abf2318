package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/**
 * The homomorphic filter: ln(1 + I) is weighted by the Butterworth high-boost 1 − (1 − 1/boost) /
 * (1 + (f / cutoff)^(2 order)), with f in cycles a pixel, and exponentiated. The DCT stands in for
 * the Fourier transform, which is the same filter with the image mirrored at its edges.
 */
public record Homomorphic(double boost, double cutoff, int order) implements Filter {
  /** Keeps the exponential finite whatever an earlier filter left. */
  private static final double GREATEST_LOGARITHM = 20;

  public Homomorphic {
    if (!(boost >= 1 && boost <= 1000 && cutoff > 0 && cutoff <= 0.5) || order < 1 || order > 10) {
      throw new IllegalArgumentException(
          "boost must be 1 to 1000, cutoff above 0 and at most 0.5, and order 1 to 10");
    }
  }

  @Override
  public GreyImage apply(GreyImage image) {
    CosineTransform dct = new CosineTransform(image.size());
    float[] terms = dct.forward(Logarithm.of(image));
    for (int row = 0, i = 0; row < image.height(); row++) {
      double down = row / (2 * image.height() * cutoff);
      for (int column = 0; column < image.width(); column++, i++) {
        double across = column / (2 * image.width() * cutoff);
        double power = 1;
        for (int n = 0; n < order; n++) {
          power *= down * down + across * across;
        }
        terms[i] *= (float) (1 - (1 - 1 / boost) / (1 + power));
      }
    }
    float[] pixels = dct.inverse(terms);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) Math.exp(Math.min(GREATEST_LOGARITHM, pixels[i]));
    }
    return new GreyImage(image.size(), pixels);
  }
}
