package penumbra.face;

import java.io.Serializable;
import java.util.List;
import penumbra.face.cascade.Window;
import penumbra.image.Eyes;

/** The five points that embedding networks align by. Right and left are the person's own. */
public record Landmarks(
    Point rightEye, Point leftEye, Point nose, Point rightMouth, Point leftMouth)
    implements Serializable {
  // In eye distances from between the eyes, as in the template of InsightFace's ArcFace models.
  private static final double NOSE_DOWN = 0.57;
  private static final double MOUTH_DOWN = 1.155;
  private static final double MOUTH_ASIDE = 0.415;

  /** In pixels from the centre of the photo's top left pixel. */
  public record Point(double x, double y) implements Serializable {}

  /** Where a frontal face with these eyes has its nose's tip and its mouth's corners. */
  public static Landmarks estimated(Eyes eyes) {
    Window between = Window.between(eyes);
    return new Landmarks(
        new Point(eyes.rightX(), eyes.rightY()),
        new Point(eyes.leftX(), eyes.leftY()),
        centre(between.moved(0, NOSE_DOWN)),
        centre(between.moved(-MOUTH_ASIDE, MOUTH_DOWN)),
        centre(between.moved(MOUTH_ASIDE, MOUTH_DOWN)));
  }

  /** In the order of the components. */
  public List<Point> points() {
    return List.of(rightEye, leftEye, nose, rightMouth, leftMouth);
  }

  private static Point centre(Window window) {
    return new Point(window.x(), window.y());
  }
}
