package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.light.Relighter;

/** The albedo that {@code relight} estimates (Biswas et al. 2009), to be matched directly. */
public final class Albedo implements Filter {
  private final Relighter relighter;

  public Albedo(double eyeX, double eyeY, double mouthY) {
    relighter = new Relighter(eyeX, eyeY, mouthY, 0);
  }

  @Override
  public GreyImage apply(GreyImage image) {
    return relighter.albedo(image);
  }
}
