package penumbra.face.cascade;

import java.util.ArrayList;
import java.util.List;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * A boosted cascade of Haar features (Viola and Jones 2001; Lienhart and Maydt 2002), with OpenCV's
 * weights. OpenCV's own classifier passes over any window whose deviation is under 10 grey levels,
 * which is every dark face, and takes seconds to load.
 *
 * @param side of its window, in pixels
 * @param tilted whether any feature lies at 45 degrees
 */
record Cascade(int side, boolean tilted, List<Stage> stages) {
  /** Decision trees of one or two nodes, end to end, whose leaves must add up to the threshold. */
  record Stage(float threshold, List<Node> nodes) {}

  /**
   * A weighted sum of two or three rectangles, compared with a threshold.
   *
   * @param corners four a rectangle, as {@link Integral#corners} gives them
   * @param leaves what a window gains if it is not below the threshold, and if it is
   * @param next for the same two cases, 0 if the window has left the tree before the next node
   * @param alone whether it is a whole tree
   */
  record Node(
      int[] corners, int[] weights, float threshold, float[] leaves, float[] next, boolean alone) {}

  /**
   * A window that passed, by its centre's distance from its image's centre in window sides.
   *
   * @param image its number in the list
   * @param margin the mean by which it cleared a stage
   */
  record Hit(int image, double across, double down, double margin) {}

  /** A quicker and laxer cascade. */
  Cascade first(int count) {
    return new Cascade(side, tilted, stages.subList(0, count));
  }

  /** Tries a window at every {@code step} pixels of some images of one size. */
  List<Hit> scan(List<GreyImage> images, int step) {
    List<Hit> hits = new ArrayList<>();
    Size size = images.get(0).size();
    if (Math.min(size.height(), size.width()) < side) {
      return hits;
    }
    Integral integral = new Integral(images.size() * size.height());
    int rows = (size.height() - side) / step + 1;
    int columns = (Math.min(size.width(), Integral.WIDEST) - side) / step + 1;
    Sieve sieve = new Sieve(integral.sums, images.size() * rows * columns);
    for (int left = 0; left + side <= size.width(); left += columns * step) {
      int width = Math.min(Integral.WIDEST, size.width() - left);
      integral.fill(images, left, width, tilted);
      sieve.clear();
      for (int row = 0; row < images.size() * rows; row++) {
        int y = row / rows * size.height() + row % rows * step;
        for (int x = 0; x + side <= width; x += step) {
          sieve.add(Integral.offset(x, y), integral.spread(x + 1, y + 1, side - 2));
        }
      }
      stages.forEach(sieve::sift);
      for (int i = 0; i < sieve.count(); i++) {
        int x = left + sieve.offset(i) % Integral.ROW;
        int y = sieve.offset(i) / Integral.ROW;
        hits.add(
            new Hit(
                y / size.height(),
                (x + 0.5 * (side - size.width())) / side,
                (y % size.height() + 0.5 * (side - size.height())) / side,
                sieve.margin(i) / stages.size()));
      }
    }
    return hits;
  }
}
