package penumbra.face.cascade;

import java.util.List;
import penumbra.image.GreyImage;

/**
 * Summed-area tables of a strip of some images, one below the other. Every strip has the same row
 * length, so a rectangle's corners lie at fixed offsets from its window. Sums may overflow: their
 * differences are right.
 */
final class Integral {
  static final int WIDEST = 71;

  /** A row holds upright sums, and then from this column on sums at 45 degrees. */
  private static final int TILTED = WIDEST + 1;

  /** No power of two, or all rows would compete for the same lines of the cache. */
  static final int ROW = 2 * TILTED;

  /** Steps to a grey level, so that a dark face keeps its detail. */
  private static final int STEPS = 16;

  final int[] sums;
  private final long[] squares;

  Integral(int height) {
    sums = new int[(height + 1) * ROW];
    squares = new long[(height + 1) * TILTED];
  }

  static int offset(int x, int y) {
    return y * ROW + x;
  }

  /** The corners a, b, c, d of a rectangle whose sum is a − b − c + d. */
  static int[] corners(int x, int y, int width, int height, boolean tilted) {
    int a = offset(x, y) + (tilted ? TILTED : 0);
    int along = tilted ? offset(width, width) : offset(width, 0);
    int down = tilted ? offset(-height, height) : offset(0, height);
    return new int[] {a, a + along, a + down, a + along + down};
  }

  void fill(List<GreyImage> images, int left, int width, boolean tilted) {
    int y = 0;
    for (GreyImage image : images) {
      for (int row = 0; row < image.height(); row++) {
        addRow(++y, image.pixels(), row * image.width() + left, width);
        if (tilted) {
          addTiltedRow(y, width);
        }
      }
    }
  }

  private void addRow(int y, float[] pixels, int from, int width) {
    int sum = 0;
    long square = 0;
    for (int x = 1; x <= width; x++) {
      int value = (int) (pixels[from + x - 1] * STEPS);
      sum += value;
      square += (long) value * value;
      sums[y * ROW + x] = sums[(y - 1) * ROW + x] + sum;
      squares[y * TILTED + x] = squares[(y - 1) * TILTED + x] + square;
    }
  }

  /** A rectangle's sum does not depend on this table's first and last columns, so they are left. */
  private void addTiltedRow(int y, int width) {
    int up = Math.min(y, 2) * ROW;
    for (int at = y * ROW + 1; at < y * ROW + width; at++) {
      int twoPixels = sums[at] - sums[at - 1] - sums[at - up] + sums[at - up - 1];
      int to = at + TILTED;
      sums[to] = sums[to - ROW - 1] + sums[to - ROW + 1] - sums[to - up] + twoPixels;
    }
  }

  /** The deviation of a square's pixels times their number; 0 if it is under half a grey level. */
  float spread(int x, int y, int side) {
    int a = offset(x, y);
    int sum = sums[a] - sums[a + side] - sums[a + side * ROW] + sums[a + side * ROW + side];
    int b = y * TILTED + x;
    int below = b + side * TILTED;
    long square = squares[b] - squares[b + side] - squares[below] + squares[below + side];
    float spread = (float) Math.sqrt((double) (square * side * side - (long) sum * sum));
    return 2 * spread < side * side * STEPS ? 0 : spread;
  }
}
