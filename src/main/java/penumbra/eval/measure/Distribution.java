package penumbra.eval.measure;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import penumbra.eval.score.ScoreTally;

/** Scores of one kind, in order, to be counted from a threshold. A score at it is accepted. */
public final class Distribution {
  private final double[] values;

  /** If a value stands for several scores: how many scores lie below each, then the total. */
  private final long @Nullable [] below;

  private final boolean edges;

  private Distribution(double[] values, long @Nullable [] below, boolean edges) {
    this.values = values;
    this.below = below;
    this.edges = edges;
  }

  /** Of some of the scores, in order, with how many lie below each and then the total. */
  public static Distribution ofCounts(double[] scores, long[] below) {
    return new Distribution(scores, below, false);
  }

  /** The same of the lower edges of a {@link ScoreTally}'s bins. */
  public static Distribution ofEdges(double[] edges, long[] below) {
    return new Distribution(edges, below, true);
  }

  /** Sorts the scores in place, and keeps them. None may be NaN. */
  public static Distribution of(double... scores) {
    Arrays.sort(scores);
    return new Distribution(scores, null, false);
  }

  public long count() {
    return countBefore(values.length);
  }

  public long countBelow(double threshold) {
    return countBefore(firstAtLeast(values, threshold));
  }

  public long countAccepted(double threshold) {
    return count() - countBelow(threshold);
  }

  /**
   * The lowest of these scores that accepts at most this share of them, as Bob chooses it; or just
   * above them all, if too many tie at the top. Empty if one score alone is more than the share.
   */
  public OptionalDouble thresholdAt(double rate) {
    return allowed(rate) < 1 ? OptionalDouble.empty() : OptionalDouble.of(strictestWithin(rate));
  }

  /** How many scores it takes to measure a rate. */
  public static long neededFor(double rate) {
    return (long) Math.ceil(1 / rate - 1e-6);
  }

  /** As {@link #thresholdAt}, for at least one score and any rate, zero included. */
  double strictestWithin(double rate) {
    long rejected = count() - allowed(rate);
    if (rejected <= 0) {
      return values[0];
    }
    double highestRejected = ranked(rejected - 1);
    int next = firstAtLeast(values, Math.nextUp(highestRejected));
    if (next < values.length) {
      return values[next];
    }
    return edges ? ScoreTally.binAbove(highestRejected) : Math.nextUp(highestRejected);
  }

  /** The score with this many before it. */
  double ranked(long place) {
    if (below == null) {
      return values[(int) place];
    }
    int found = Arrays.binarySearch(below, place);
    return values[found >= 0 ? found : -found - 2];
  }

  /** Another score, rounded as these were. */
  double rounded(double score) {
    return edges ? ScoreTally.binOf(score) : score;
  }

  /** The first place in a sorted array whose value reaches the threshold. */
  static int firstAtLeast(double[] sorted, double threshold) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < threshold) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The slack keeps 0.29 of 100 from coming out as 28. */
  private long allowed(double rate) {
    return (long) (rate * count() * (1 + 1e-12));
  }

  private long countBefore(int place) {
    return below == null ? place : below[place];
  }
}
