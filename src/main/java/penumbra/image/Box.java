package penumbra.image;

import java.util.List;
import java.util.stream.Stream;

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

  /** The square box that a detector would give a face with these eyes. */
  public static Box around(Eyes eyes) {
    double side =
        Math.hypot(eyes.leftX() - eyes.rightX(), eyes.leftY() - eyes.rightY())
            / (EYE_DISTANCE_PER_WIDTH + EYE_DISTANCE_PER_HEIGHT);
    return new Box(
        (eyes.leftX() + eyes.rightX() + 1 - side) / 2,
        (eyes.leftY() + eyes.rightY() + 1) / 2 - EYES_DOWN * side,
        side,
        side);
  }

  /** Its x, y, width and height, rounded. */
  public List<Integer> inPixels() {
    return Stream.of(x, y, width, height).map(value -> (int) Math.round(value)).toList();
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
