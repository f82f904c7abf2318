package penumbra.normalize;

import java.util.List;
import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.linalg.Vectors;

/**
 * Multi-scale Retinex (Jobson, Rahman and Woodell 1997): the mean over three scales c of ln(1 + I)
 * − ln(1 + F * I), where the surround F is proportional to exp(−r² / c²).
 */
public final class Retinex implements Filter {
  private final List<Gaussian> surrounds;

  public Retinex(double small, double medium, double large) {
    if (!(small > 0 && small <= medium && medium <= large && large <= 250)) {
      throw new IllegalArgumentException("the scales must rise, from above 0 to at most 250");
    }
    surrounds =
        List.of(small, medium, large).stream().map(c -> new Gaussian(c / Math.sqrt(2))).toList();
  }

  @Override
  public GreyImage apply(GreyImage image) {
    float[] reflectance = Logarithm.of(image);
    for (Gaussian surround : surrounds) {
      Vectors.addScaled(reflectance, Logarithm.of(surround.apply(image)), -1f / surrounds.size());
    }
    return new GreyImage(image.size(), reflectance);
  }
}
