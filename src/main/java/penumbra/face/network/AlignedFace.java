package penumbra.face.network;

import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.face.Landmarks;
import penumbra.face.Landmarks.Point;
import penumbra.face.cascade.Pyramid;
import penumbra.face.cascade.Window;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.Resize;
import penumbra.image.Size;

/**
 * Cuts out the square that embedding networks are trained on: the one whose rotation, scale and
 * shift bring five landmarks nearest to ArcFace's template (Deng et al. 2019), by least squares.
 */
final class AlignedFace {
  private static final int TEMPLATE_SIDE = 112;
  static final Landmarks TEMPLATE =
      new Landmarks(
          new Point(38.2946, 51.6963),
          new Point(73.5318, 51.5014),
          new Point(56.0252, 71.7366),
          new Point(41.5493, 92.3655),
          new Point(70.7299, 92.2041));

  /** Up to so many of the photo's pixels to one of the square's, interpolation smooths enough. */
  private static final double LEAST_ALIASED_STEP = 1.2;

  private AlignedFace() {}

  /** Planes of red, green and blue, or one of grey: brightened, and black past the photo. */
  static List<GreyImage> of(Photo photo, Landmarks landmarks, int side, @Nullable Retouch retouch) {
    Window square = square(landmarks);
    List<GreyImage> planes = cut(photo, square, side);
    if (retouch != null) {
      apply(retouch, square, planes);
    }
    // First, so that a face at the photo's border is not taken for a dark one.
    Brightening.apply(planes);
    blackenOutside(planes, square, photo.size());
    return planes;
  }

  private static void apply(Retouch retouch, Window square, List<GreyImage> planes) {
    Window inCrop = retouch.place(square);
    GreyImage change = view(new Pyramid(retouch.change()), inCrop, planes.get(0).width());
    blackenOutside(List.of(change), inCrop, retouch.before().size());
    for (GreyImage plane : planes) {
      for (int i = 0; i < change.pixels().length; i++) {
        plane.pixels()[i] += change.pixels()[i];
      }
    }
  }

  /** Past the photo's border its edge is repeated. */
  private static List<GreyImage> cut(Photo photo, Window square, int side) {
    Size whole = photo.size();
    int block =
        (int) Math.max(1, Math.min(square.side() / side, Math.min(whole.width(), whole.height())));
    double reach =
        square.side() / 2 * (Math.abs(Math.cos(square.roll())) + Math.abs(Math.sin(square.roll())))
            + 2 * block;
    Span rows = Span.about(square.y(), reach, whole.height(), block);
    Span columns = Span.about(square.x(), reach, whole.width(), block);
    Window inRegion =
        new Window(
            (square.x() - columns.first + 0.5) / block - 0.5,
            (square.y() - rows.first + 0.5) / block - 0.5,
            square.side() / block,
            square.roll());
    return photo
        .region(rows.first, columns.first, new Size(rows.blocks, columns.blocks), block)
        .stream()
        .map(plane -> view(new Pyramid(plane), inRegion, side))
        .toList();
  }

  /** Where the template's square lies in the photo. */
  private static Window square(Landmarks landmarks) {
    Point from = mean(landmarks);
    Point to = mean(TEMPLATE);
    double along = 0;
    double across = 0;
    double spread = 0;
    for (int i = 0; i < landmarks.points().size(); i++) {
      double x = landmarks.points().get(i).x() - from.x();
      double y = landmarks.points().get(i).y() - from.y();
      double u = TEMPLATE.points().get(i).x() - to.x();
      double v = TEMPLATE.points().get(i).y() - to.y();
      along += x * u + y * v;
      across += y * u - x * v;
      spread += x * x + y * y;
    }
    double side = TEMPLATE_SIDE * spread / Math.hypot(along, across);
    if (!Double.isFinite(side)) {
      throw new IllegalArgumentException(landmarks + " are those of no face");
    }
    double centre = (TEMPLATE_SIDE - 1) / 2.0;
    return new Window(from.x(), from.y(), side, Math.atan2(across, along))
        .moved((centre - to.x()) / TEMPLATE_SIDE, (centre - to.y()) / TEMPLATE_SIDE);
  }

  private static GreyImage view(Pyramid plane, Window square, int side) {
    Size size = new Size(side, side);
    return square.side() < LEAST_ALIASED_STEP * side
        ? plane.view(square, side, size)
        : new Resize(size).apply(plane.view(square, 2 * side, new Size(2 * side, 2 * side)));
  }

  /** As in the networks' training. The streaks of a repeated edge make all tight crops alike. */
  private static void blackenOutside(List<GreyImage> planes, Window square, Size photo) {
    int side = planes.get(0).width();
    double step = square.side() / side;
    double cos = step * Math.cos(square.roll());
    double sin = step * Math.sin(square.roll());
    double middle = (side - 1) / 2.0;
    for (int i = 0; i < side * side; i++) {
      int row = i / side;
      double down = row - middle;
      double across = i % side - middle;
      double x = square.x() + across * cos - down * sin + 0.5;
      double y = square.y() + across * sin + down * cos + 0.5;
      double depth = Math.min(Math.min(x, photo.width() - x), Math.min(y, photo.height() - y));
      if (depth < step / 2) {
        float inside = (float) Math.max(0, depth / step + 0.5);
        for (GreyImage plane : planes) {
          plane.pixels()[i] *= inside;
        }
      }
    }
  }

  private static Point mean(Landmarks landmarks) {
    List<Point> points = landmarks.points();
    return new Point(
        points.stream().mapToDouble(Point::x).sum() / points.size(),
        points.stream().mapToDouble(Point::y).sum() / points.size());
  }

  /** Whole blocks of a photo's rows or columns, at least one. */
  private record Span(int first, int blocks) {
    static Span about(double centre, double reach, int length, int block) {
      int first = (int) Math.max(0, Math.min(length - block, centre - reach));
      int end = (int) Math.min(length, centre + reach + 1);
      return new Span(first, Math.max(1, (end - first) / block));
    }
  }
}
