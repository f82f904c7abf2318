package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.image.Neighbours;

/**
 * The relative image gradient, |∇S| / (1 + S) for the Gaussian-smoothed image S, in which a slowly
 * varying light cancels. Reconstructed.
 */
public final class RelativeGradient implements Filter {
  private final Gaussian smoothing;

  public RelativeGradient(double sigma) {
    smoothing = new Gaussian(sigma);
  }

  @Override
  public GreyImage apply(GreyImage image) {
    GreyImage smooth = smoothing.apply(image);
    Neighbours neighbours = new Neighbours(smooth, 1);
    float[] down = neighbours.slope(1, 0);
    float[] across = neighbours.slope(0, 1);
    float[] pixels = smooth.pixels();
    for (int i = 0; i < pixels.length; i++) {
      double squared = (double) down[i] * down[i] + (double) across[i] * across[i];
      pixels[i] = (float) Math.sqrt(squared) / (1 + Math.max(0, pixels[i]));
    }
    return smooth;
  }
}
