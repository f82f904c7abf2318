package penumbra.eval.score;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import penumbra.eval.measure.Distribution;

/**
 * Any number of scores, added and merged in any order with the same result.
 *
 * <p>Up to {@link #MOST_EXACT} are kept as they are. More are counted in bins, by the leading bits
 * of their float, which rounds each down by less than 2^-14 of its size. A threshold is then the
 * edge of a bin, so the counts on either side of it are still exact.
 */
public final class ScoreTally implements Serializable {
  public static final int MOST_EXACT = 10_000_000;

  private static final long serialVersionUID = 1;
  private static final int DROPPED_BITS = 9;
  private static final int PAGE_BITS = 11;
  private static final int PAGE = 1 << PAGE_BITS;

  private double[] exact = new double[0];
  private int size;

  /** None while the tally is exact. A page is made when a score first falls in it. */
  private long[][] pages = new long[0][];

  /**
   * @param expected about how many scores there will be once all tallies are merged, so that the
   *     parts of a large job are binned from the start
   */
  public ScoreTally(long expected) {
    if (expected > MOST_EXACT) {
      bin();
    }
  }

  /** Adds a score that is not NaN. */
  public void add(double score) {
    if (size == MOST_EXACT) {
      bin();
    }
    if (isBinned()) {
      int key = key(floor(score));
      page(key >>> PAGE_BITS)[key & (PAGE - 1)]++;
      return;
    }
    if (size == exact.length) {
      exact = Arrays.copyOf(exact, Math.min(MOST_EXACT, 64 + 2 * size));
    }
    exact[size++] = score;
  }

  /** Adds the scores from {@code from} up to {@code to}. */
  public void add(float[] scores, int from, int to) {
    if (!isBinned()) {
      for (int i = from; i < to; i++) {
        add(scores[i]);
      }
      return;
    }
    for (int i = from; i < to; i++) {
      int key = key(scores[i]);
      page(key >>> PAGE_BITS)[key & (PAGE - 1)]++;
    }
  }

  /** Adds the other's scores to this tally, and returns this. */
  public ScoreTally merge(ScoreTally other) {
    if (other.isBinned()) {
      bin();
    }
    for (int i = 0; i < other.size; i++) {
      add(other.exact[i]);
    }
    for (int index = 0; index < other.pages.length; index++) {
      long[] counts = other.pages[index];
      if (counts != null) {
        long[] page = page(index);
        Arrays.setAll(page, bin -> page[bin] + counts[bin]);
      }
    }
    return this;
  }

  public boolean isBinned() {
    return pages.length > 0;
  }

  public Distribution distribution() {
    if (!isBinned()) {
      return Distribution.of(Arrays.copyOf(exact, size));
    }
    DoubleStream.Builder edges = DoubleStream.builder();
    LongStream.Builder below = LongStream.builder().add(0);
    long total = 0;
    for (int index = 0; index < pages.length; index++) {
      for (int bin = 0; pages[index] != null && bin < PAGE; bin++) {
        if (pages[index][bin] > 0) {
          total += pages[index][bin];
          edges.add(edge((index << PAGE_BITS) | bin));
          below.add(total);
        }
      }
    }
    return Distribution.ofEdges(edges.build().toArray(), below.build().toArray());
  }

  /** The lower edge of a score's bin. */
  public static double binOf(double score) {
    return edge(key(floor(score)));
  }

  /** The upper edge of a finite score's bin. */
  public static double binAbove(double score) {
    return edge(key(floor(score)) + 1);
  }

  private void bin() {
    if (!isBinned()) {
      pages = new long[1 << (Integer.SIZE - DROPPED_BITS - PAGE_BITS)][];
      int count = size;
      size = 0;
      for (int i = 0; i < count; i++) {
        add(exact[i]);
      }
      exact = new double[0];
    }
  }

  private long[] page(int index) {
    long[] page = pages[index];
    if (page == null) {
      page = new long[PAGE];
      pages[index] = page;
    }
    return page;
  }

  private static float floor(double score) {
    float nearest = (float) score;
    return nearest > score ? Math.nextDown(nearest) : nearest;
  }

  /** Rises with the score. Adding zero turns a negative zero into the positive one. */
  private static int key(float score) {
    int bits = Float.floatToRawIntBits(score + 0f);
    return (bits ^ ((bits >> 31) | Integer.MIN_VALUE)) >>> DROPPED_BITS;
  }

  private static double edge(int key) {
    int ordered = key << DROPPED_BITS;
    float edge = Float.intBitsToFloat(ordered < 0 ? ordered ^ Integer.MIN_VALUE : ~ordered);
    return Float.isNaN(edge) ? Double.NEGATIVE_INFINITY : edge;
  }
}
