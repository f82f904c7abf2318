package penumbra.image;

import java.io.Serializable;

/**
 * Eye positions in an upright photo, in pixels from the centre of its top left pixel. Right and
 * left are the person's own, so the right eye is on the image's left.
 */
public record Eyes(double rightX, double rightY, double leftX, double leftY)
    implements Serializable {
  private static final double LEAST_DISTANCE = 2;

  public Eyes {
    double distance = Math.hypot(leftX - rightX, leftY - rightY);
    if (!(distance >= LEAST_DISTANCE && Double.isFinite(distance))) {
      throw new IllegalArgumentException("the eyes must be in pixels, and at least 2 apart");
    }
  }

  public boolean lieWithin(Size size) {
    return Math.min(Math.min(rightX, leftX), Math.min(rightY, leftY)) >= -0.5
        && Math.max(rightX, leftX) <= size.width()
        && Math.max(rightY, leftY) <= size.height();
  }
}
