package penumbra.light;

import java.util.Arrays;
import penumbra.image.Alignment;
import penumbra.image.Size;

/**
 * Where the face lies in its image, as fractions of the width and height.
 *
 * <p>Faces are described in their own coordinates: u runs across, with the eyes at ±0.5, and v runs
 * down, from 0 at the eyes to 1 at the mouth.
 *
 * @param eyeX from either side to the nearer eye
 */
public record Placement(double eyeX, double eyeY, double mouthY) {
  /** Brows to chin and cheek to cheek: the crop that alignment by eye positions makes. */
  public static final Placement TIGHT = new Placement(Alignment.EYE_X, Alignment.EYE_Y, 0.78);

  public Placement {
    if (!(eyeX >= 0 && eyeX <= 0.45 && eyeY >= 0 && mouthY >= eyeY + 0.05 && mouthY <= 1)) {
      throw new IllegalArgumentException(
          "eyeX must be 0 to 0.45, and eyeY above mouthY within 0 to 1");
    }
  }

  /** The distance between the eyes, in pixels. */
  double eyeDistance(Size size) {
    return (1 - 2 * eyeX) * size.width();
  }

  /** The u of each column. */
  double[] across(Size size) {
    double[] u = new double[size.width()];
    Arrays.setAll(u, column -> (column + 0.5 - size.width() / 2.0) / eyeDistance(size));
    return u;
  }

  /** The v of each row. */
  double[] down(Size size) {
    double[] v = new double[size.height()];
    Arrays.setAll(v, row -> ((row + 0.5) / size.height() - eyeY) / (mouthY - eyeY));
    return v;
  }
}
