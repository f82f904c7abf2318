package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/**
 * Weberface (Wang et al. 2011): arctan(alpha Σ (S − Sᵢ) / S), over the eight neighbours Sᵢ in the
 * Gaussian-smoothed image S.
 */
public final class Weberface implements Filter {
  private final GeneralizedWeberface general;

  public Weberface(double sigma, double alpha) {
    general = new GeneralizedWeberface(sigma, alpha, 1, 0);
  }

  @Override
  public GreyImage apply(GreyImage image) {
    return general.apply(image);
  }
}
