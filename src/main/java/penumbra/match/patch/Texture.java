package penumbra.match.patch;

import penumbra.image.Separable;
import penumbra.image.Size;

/**
 * Fine texture with its contrast divided out, which is nearly the same under any light.
 *
 * <p>With N(x) = x / √(blur(x²) + ε), the map is N(band-pass(N(curvature of the log image))).
 * Normalising before the band-pass keeps a shadow's or an occluder's edge from spreading. Changes
 * down the face count for more than changes across it, which side light reverses.
 */
final class Texture {
  private static final float ACROSS = 0.55f;
  private static final float FLAT_CURVATURE = 0.003f;
  private static final float FLAT_BAND = 0.01f;

  private final Separable near;
  private final Separable smooth;
  private final Separable background;
  private final Separable around;

  /**
   * @param sigma of the blur at the fine end of the band
   */
  Texture(Size size, double sigma) {
    near = Separable.blur(size, 1, 1);
    smooth = Separable.blur(size, sigma, 1.1 * sigma);
    background = Separable.blur(size, 1.2, 1.2);
    around = Separable.blur(size, 1.5, 1.5);
  }

  /** Values of about ±1 where there is texture, and near 0 where there is none. */
  float[] of(LogImage image) {
    float[] band = smooth.apply(normalized(image.curvature(ACROSS), near, FLAT_CURVATURE));
    float[] slow = background.apply(band);
    for (int i = 0; i < band.length; i++) {
      band[i] -= slow[i];
    }
    return normalized(band, around, FLAT_BAND);
  }

  private static float[] normalized(float[] values, Separable window, float flat) {
    float[] energy = window.apply(squares(values));
    for (int i = 0; i < values.length; i++) {
      values[i] /= (float) Math.sqrt(energy[i] + flat);
    }
    return values;
  }

  private static float[] squares(float[] values) {
    float[] squares = new float[values.length];
    for (int i = 0; i < squares.length; i++) {
      squares[i] = values[i] * values[i];
    }
    return squares;
  }
}
