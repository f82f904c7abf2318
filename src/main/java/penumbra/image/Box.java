package penumbra.image;

/**
 * A detector's box around a face, in pixels from the top left corner of an upright photo. It may
 * overhang the photo.
 */
public record Box(double x, double y, double width, double height) implements Position {
  private static final double LEAST_SIDE = 2;

  // Medians of OpenCV's Haar cascades, whose boxes are square, and of YuNet, whose boxes are 1.39
  // times as tall as wide, against MUCT's eye positions. The two shares fit both shapes.
  private static final double EYES_DOWN = 0.39;
  private static final double EYE_DISTANCE_PER_WIDTH = 0.125;
  private static final double EYE_DISTANCE_PER_HEIGHT = 0.24;

  public Box {
    if (!(width >= LEAST_SIDE && height >= LEAST_SIDE && Double.isFinite(x + y + width + height))) {
      throw new IllegalArgumentException("a box must be in pixels, and at least 2 a side");
    }
  }

  @Override
  public Eyes eyes() {
    double distance = EYE_DISTANCE_PER_WIDTH * width + EYE_DISTANCE_PER_HEIGHT * height;
    double half = Math.max(Eyes.LEAST_DISTANCE, distance / 2);
    // Eyes count from the centre of the first pixel, and a box from its corner.
    double middle = x + width / 2 - 0.5;
    double level = y + EYES_DOWN * height - 0.5;
    return new Eyes(middle - half, level, middle + half, level);
  }

  @Override
  public boolean liesWithin(Size photo) {
    double across = x + width / 2;
    double down = y + height / 2;
    return across >= 0 && down >= 0 && across <= photo.width() && down <= photo.height();
  }
}
