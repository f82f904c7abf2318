package penumbra.match.patch;

import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Vectors;

/**
 * Fine texture with its contrast divided out, which is nearly the same under any light.
 *
 * <p>With N(x) = x / √(blur(x²) + ε), the map is N(band-pass(N(curvature of the log image))).
 * Normalising before the band-pass keeps a shadow's or an occluder's edge from spreading. Changes
 * down the face count for more than changes across it, which side light reverses.
 */
final class Texture {

  private final PatchTuning.OfTexture tuning;
  private final Separable near;
  private final Separable smooth;
  private final Separable background;
  private final Separable around;

  Texture(Size size, PatchTuning.Band band, PatchTuning.OfTexture tuning) {
    this.tuning = tuning;
    near = Separable.blur(size, tuning.curvatureWindow(), tuning.curvatureWindow());
    smooth = Separable.blur(size, band.fine(), tuning.blurAspect() * band.fine());
    background = Separable.blur(size, band.coarse(), band.coarse());
    around = Separable.blur(size, tuning.bandWindow(), tuning.bandWindow());
  }

  /** Values of about ±1 where there is texture, and near 0 where there is none. */
  float[] of(LogImage image) {
    float[] band =
        smooth.apply(normalized(image.curvature(tuning.across()), near, tuning.flatCurvature()));
    Vectors.addScaled(band, background.apply(band), -1);

    return normalized(band, around, tuning.flatBand());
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
