package penumbra.face.cascade;

import java.util.ArrayList;
import java.util.List;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/** A photo and its halvings, so that a view costs what its own pixels cost. For one thread. */
public final class Pyramid {
  private final List<GreyImage> levels = new ArrayList<>();

  public Pyramid(GreyImage photo) {
    levels.add(photo);
  }

  Size size() {
    return levels.get(0).size();
  }

  /**
   * An upright view about a window's centre, in which the window is {@code side} pixels wide. Past
   * the photo's border its edge is repeated.
   */
  public GreyImage view(Window window, double side, Size size) {
    double step = window.side() / side;
    int halvings = Math.max(0, Math.getExponent(step));
    GreyImage level = level(halvings);
    double shrink = 1 << halvings;
    float cos = (float) (step / shrink * Math.cos(window.roll()));
    float sin = (float) (step / shrink * Math.sin(window.roll()));
    float centreX = (float) ((window.x() + 0.5) / shrink - 0.5);
    float centreY = (float) ((window.y() + 0.5) / shrink - 0.5);
    float[] in = level.pixels();
    int width = level.width();
    int lastX = width - 1;
    int lastY = level.height() - 1;
    float[] out = new float[size.area()];
    float across = -0.5f * (size.width() - 1);
    for (int row = 0, i = 0; row < size.height(); row++) {
      float down = row - 0.5f * (size.height() - 1);
      float startX = centreX + across * cos - down * sin;
      float startY = centreY + across * sin + down * cos;
      for (int column = 0; column < size.width(); column++, i++) {
        float x = inside(startX + column * cos, lastX);
        float y = inside(startY + column * sin, lastY);
        int left = (int) x;
        int top = (int) y;
        int at = top * width + left;
        int right = left < lastX ? 1 : 0;
        int below = top < lastY ? at + width : at;
        float upper = in[at] + (x - left) * (in[at + right] - in[at]);
        float lower = in[below] + (x - left) * (in[below + right] - in[below]);
        out[i] = upper + (y - top) * (lower - upper);
      }
    }
    return new GreyImage(size, out);
  }

  private static float inside(float position, int last) {
    return position < 0 ? 0 : position > last ? last : position;
  }

  private GreyImage level(int halvings) {
    while (levels.size() <= halvings) {
      levels.add(halve(levels.get(levels.size() - 1)));
    }
    return levels.get(halvings);
  }

  /** An odd last row or column is repeated, so that every level keeps the photo's grid. */
  private static GreyImage halve(GreyImage image) {
    int width = image.width();
    Size size = new Size((image.height() + 1) / 2, (width + 1) / 2);
    float[] in = image.pixels();
    float[] out = new float[size.area()];
    for (int row = 0, i = 0; row < size.height(); row++) {
      int upper = 2 * row * width;
      int lower = Math.min(2 * row + 1, image.height() - 1) * width;
      for (int left = 0; left < width; left += 2, i++) {
        int right = Math.min(left + 1, width - 1);
        out[i] =
            0.25f * (in[upper + left] + in[upper + right] + in[lower + left] + in[lower + right]);
      }
    }
    return new GreyImage(size, out);
  }
}
