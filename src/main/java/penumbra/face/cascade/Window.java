package penumbra.face.cascade;

import penumbra.image.Eyes;
import penumbra.image.Size;

/**
 * A turned square in a photo, by its centre in pixels from the centre of the top left pixel.
 *
 * @param roll clockwise as seen, in radians
 */
public record Window(double x, double y, double side, double roll) {
  /** Upright, about an image's centre. */
  public static Window centred(Size image, double side) {
    return new Window((image.width() - 1) / 2.0, (image.height() - 1) / 2.0, side, 0);
  }

  /** With an eye at the middle of either side. */
  public static Window between(Eyes eyes) {
    double across = eyes.leftX() - eyes.rightX();
    double down = eyes.leftY() - eyes.rightY();
    return new Window(
        eyes.rightX() + across / 2,
        eyes.rightY() + down / 2,
        Math.hypot(across, down),
        Math.atan2(down, across));
  }

  /** The inverse of {@link #between}. */
  public Eyes eyes() {
    Window right = moved(-0.5, 0);
    Window left = moved(0.5, 0);
    return new Eyes(right.x, right.y, left.x, left.y);
  }

  /** The window moved along its own axes, by shares of its side. */
  public Window moved(double across, double down) {
    double cos = side * Math.cos(roll);
    double sin = side * Math.sin(roll);
    return new Window(x + across * cos - down * sin, y + across * sin + down * cos, side, roll);
  }

  public Window scaled(double factor) {
    return new Window(x, y, side * factor, roll);
  }

  Window turned(double angle) {
    return new Window(x, y, side, roll + angle);
  }

  Window towards(Window other, double share) {
    return new Window(
        x + share * (other.x - x),
        y + share * (other.y - y),
        side * Math.pow(other.side / side, share),
        roll + share * (other.roll - roll));
  }

  /** How far the other's centre lies along this window's axis, as a share of its side. */
  double across(Window other) {
    return ((other.x - x) * Math.cos(roll) + (other.y - y) * Math.sin(roll)) / side;
  }

  double down(Window other) {
    return ((other.y - y) * Math.cos(roll) - (other.x - x) * Math.sin(roll)) / side;
  }

  /** Whether the other's centre is within this share of the side. */
  public boolean isNear(Window other, double share) {
    double reach = share * side;
    return (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) < reach * reach;
  }

  /**
   * Whether place and size differ by less than this share of the side, and roll by twice as many
   * radians.
   */
  boolean resembles(Window other, double share) {
    return isNear(other, share)
        && Math.abs(other.side - side) < share * side
        && Math.abs(other.roll - roll) < 2 * share;
  }

  boolean isCentredIn(Size image) {
    return x >= 0 && y >= 0 && x < image.width() && y < image.height();
  }
}
