package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.image.Neighbours;

/**
 * Gradientfaces (Zhang et al. 2009): the direction of the Gaussian-smoothed image's gradient, in
 * radians from −π to π, turning from rightwards to downwards.
 */
public final class Gradientfaces implements Filter {
  private final Gaussian smoothing;

  public Gradientfaces(double sigma) {
    smoothing = new Gaussian(sigma);
  }

  @Override
  public GreyImage apply(GreyImage image) {
    Neighbours neighbours = new Neighbours(smoothing.apply(image), 1);
    float[] angles = neighbours.slope(1, 0);
    float[] across = neighbours.slope(0, 1);
    for (int i = 0; i < angles.length; i++) {
      angles[i] = (float) Math.atan2(angles[i], across[i]);
    }
    return new GreyImage(image.size(), angles);
  }
}
