package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.image.Neighbours;
import penumbra.linalg.Vectors;

/**
 * The generalised Weberface, arctan(alpha Σ wᵢ (S − Sᵢ) / S), over the neighbours Sᵢ within a
 * square radius in the Gaussian-smoothed image S. Reconstructed: a neighbour at distance d weighs
 * d^−decay, scaled so that the weights sum to 8 as those of Weberface (Wang et al. 2011) do, which
 * is a radius of 1 with no decay.
 */
public final class GeneralizedWeberface implements Filter {
  /** In grey levels, added to the divisor for the sake of black pixels. */
  private static final float DARK = 0.01f;

  private final Gaussian smoothing;
  private final double alpha;
  private final int radius;
  private final double decay;

  public GeneralizedWeberface(double sigma, double alpha, int radius, double decay) {
    if (!(alpha > 0 && alpha <= 1000)) {
      throw new IllegalArgumentException("alpha must be above 0 and at most 1000");
    }
    if (radius < 1 || radius > 8 || !(decay >= 0 && decay <= 10)) {
      throw new IllegalArgumentException("radius must be 1 to 8 and decay 0 to 10");
    }
    smoothing = new Gaussian(sigma);
    this.alpha = alpha;
    this.radius = radius;
    this.decay = decay;
  }

  @Override
  public GreyImage apply(GreyImage image) {
    GreyImage smooth = smoothing.apply(image);
    Neighbours neighbours = new Neighbours(smooth, radius);
    float[] pixels = smooth.pixels();
    float[] contrast = new float[pixels.length];
    float[] values = new float[pixels.length];
    double total = 0;
    for (int down = -radius; down <= radius; down++) {
      for (int right = -radius; right <= radius; right++) {
        if (down != 0 || right != 0) {
          float weight = (float) Math.pow(down * down + right * right, -decay / 2);
          total += weight;
          Vectors.addScaled(neighbours.at(down, right, values), pixels, -1);
          Vectors.addScaled(contrast, values, -weight);
        }
      }
    }
    double gain = alpha * 8 / total;
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) Math.atan(gain * contrast[i] / (Math.max(0, pixels[i]) + DARK));
    }
    return smooth;
  }
}
