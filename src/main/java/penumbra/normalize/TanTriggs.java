package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.linalg.Vectors;

/**
 * Tan and Triggs (2010): gamma correction, a difference of Gaussians, two robust rescalings, I /
 * mean(|I|^alpha)^(1/alpha) and I / mean(min(tau, |I|)^alpha)^(1/alpha), then tau tanh(I / tau).
 */
public final class TanTriggs implements Filter {
  /**
   * Of the 255 levels that gamma correction leaves: a smaller band-pass is a flat image's rounding.
   */
  private static final float FLAT = 1e-3f;

  private final Gamma gamma;
  private final Gaussian inner;
  private final Gaussian outer;
  private final double alpha;
  private final double tau;

  public TanTriggs(double gamma, double inner, double outer, double alpha, double tau) {
    if (!(inner > 0 && inner < outer && outer <= 200)) {
      throw new IllegalArgumentException(
          "inner must be above 0, and outer above it and at most 200");
    }
    if (!(alpha >= 0.05 && alpha <= 2 && tau >= 0.1 && tau <= 1000)) {
      throw new IllegalArgumentException("alpha must be 0.05 to 2 and tau 0.1 to 1000");
    }
    this.gamma = new Gamma(gamma);
    this.inner = new Gaussian(inner);
    this.outer = new Gaussian(outer);
    this.alpha = alpha;
    this.tau = tau;
  }

  @Override
  public GreyImage apply(GreyImage image) {
    GreyImage corrected = gamma.apply(image);
    GreyImage band = inner.apply(corrected);
    float[] pixels = band.pixels();
    Vectors.addScaled(pixels, outer.apply(corrected).pixels(), -1);
    if (band.max() < FLAT && band.min() > -FLAT) {
      return new GreyImage(image.size());
    }
    // Both means are of the same powers, so each pixel is raised once.
    float[] powers = new float[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      powers[i] = (float) Math.pow(Math.abs(pixels[i]), alpha);
    }
    float cap = (float) (Math.pow(tau, alpha) * Vectors.mean(powers));
    for (int i = 0; i < pixels.length; i++) {
      powers[i] = Math.min(cap, powers[i]);
    }
    double scale = 2 / (tau * Math.pow(Vectors.mean(powers), 1 / alpha));
    for (int i = 0; i < pixels.length; i++) {
      // Math.tanh is several times slower than this form of it.
      pixels[i] = (float) (tau * (1 - 2 / (Math.exp(scale * pixels[i]) + 1)));
    }
    return band;
  }
}
