package penumbra.light;

import java.util.List;
import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.Size;

/**
 * A frozen set of the constants of relighting. Stored recipes name a set by its number, so a better
 * one is added and none is changed. A constant of 0 turns its step off.
 *
 * @param stray the light that reaches every pixel of the photo, as a share of the direct light
 * @param reach over how much of the width the shading is refitted, and the far side is averaged
 * @param mirror the weight of the far side's albedo, against 1 for a pixel's own
 * @param softness over how much of the width the copies' shading is blurred
 */
record RelightTuning(FaceModel face, float stray, double reach, float mirror, double softness) {
  private static final List<RelightTuning> SETS =
      List.of(
          new RelightTuning(FaceModel.AVERAGE, 0, 0, 0, 0),
          new RelightTuning(FaceModel.DEEP, 0.15f, 1.5 / 42, 0.1f, 1.0 / 42));

  /** In pixels. It bounds the time that a large image takes. */
  private static final double WIDEST_BLUR = 16;

  static RelightTuning numbered(int number) {
    if (number < 1 || number > SETS.size()) {
      throw new IllegalArgumentException("tuning must be 1 to " + SETS.size());
    }
    return SETS.get(number - 1);
  }

  /** A Gaussian whose deviation is this share of the width. */
  static Filter blur(double share, Size size) {
    return share == 0 ? image -> image : new Gaussian(Math.min(WIDEST_BLUR, share * size.width()));
  }
}
