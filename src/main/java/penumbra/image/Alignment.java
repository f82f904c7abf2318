package penumbra.image;

/**
 * Rotates, scales and crops a photo so that its eyes land on fixed places. Each pixel of the crop
 * averages as many bilinear samples as it covers pixels of the photo, so a large photo does not
 * alias. Past the photo's border its edge is repeated.
 */
public record Alignment(Eyes eyes) {
  public static final Size CROP = new Size(192, 168);

  /** From either side of the crop to the nearer eye, as a fraction of its width. */
  public static final double EYE_X = 0.215;

  /** From the crop's top to the eyes, as a fraction of its height. */
  public static final double EYE_Y = 0.235;

  private static final int MOST_SAMPLES_A_SIDE = 64;

  public GreyImage apply(GreyImage photo) {
    double eyeDistance = (1 - 2 * EYE_X) * CROP.width();
    // One pixel to the right in the crop is (cos, sin) in the photo.
    double cos = (eyes.leftX() - eyes.rightX()) / eyeDistance;
    double sin = (eyes.leftY() - eyes.rightY()) / eyeDistance;
    int samples = (int) Math.min(MOST_SAMPLES_A_SIDE, Math.ceil(Math.hypot(cos, sin) - 0.01));
    GreyImage face = new GreyImage(CROP);
    float[] pixels = face.pixels();
    for (int row = 0; row < CROP.height(); row++) {
      for (int column = 0; column < CROP.width(); column++) {
        double sum = 0;
        for (int i = 0; i < samples; i++) {
          double down = row + (i + 0.5) / samples - EYE_Y * CROP.height();
          for (int j = 0; j < samples; j++) {
            double across = column + (j + 0.5) / samples - EYE_X * CROP.width();
            sum +=
                bilinear(
                    photo,
                    eyes.rightX() + across * cos - down * sin,
                    eyes.rightY() + across * sin + down * cos);
          }
        }
        pixels[row * CROP.width() + column] = (float) (sum / (samples * samples));
      }
    }
    return face;
  }

  private static double bilinear(GreyImage photo, double x, double y) {
    double insideX = x < 0 ? 0 : x > photo.width() - 1 ? photo.width() - 1 : x;
    double insideY = y < 0 ? 0 : y > photo.height() - 1 ? photo.height() - 1 : y;
    int left = (int) insideX;
    int top = (int) insideY;
    int right = Math.min(left + 1, photo.width() - 1);
    int bottom = Math.min(top + 1, photo.height() - 1);
    double upper = mix(photo.get(top, left), photo.get(top, right), insideX - left);
    double lower = mix(photo.get(bottom, left), photo.get(bottom, right), insideX - left);
    return mix(upper, lower, insideY - top);
  }

  private static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }
}
