package penumbra.image;

/**
 * Eye positions in an upright photo, in pixels from the centre of its top left pixel. Right and
 * left are the person's own, so the right eye is on the image's left.
 */
public record Eyes(double rightX, double rightY, double leftX, double leftY) implements Position {
  static final double LEAST_DISTANCE = 2;

  public Eyes {
    double distance = Math.hypot(leftX - rightX, leftY - rightY);
    if (!(distance >= LEAST_DISTANCE && Double.isFinite(distance))) {
      throw new IllegalArgumentException("the eyes must be in pixels, and at least 2 apart");
    }
  }

  @Override
  public Eyes eyes() {
    return this;
  }

  /** Whether the face would be nearer to upside down than to lying on its side. */
  public boolean isUpsideDown() {
    return rightX - leftX > Math.abs(rightY - leftY);
  }

  public Eyes swapped() {
    return new Eyes(leftX, leftY, rightX, rightY);
  }

  @Override
  public boolean liesWithin(Size size) {
    return Math.min(Math.min(rightX, leftX), Math.min(rightY, leftY)) >= -0.5
        && Math.max(rightX, leftX) <= size.width()
        && Math.max(rightY, leftY) <= size.height();
  }
}
