package penumbra.eval.score;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import penumbra.eval.measure.Distribution;

/**
 * Counts impostor scores on a scale of which nothing is known but the genuine scores. No bin
 * reaches across one of those, so AUC and FNMR are exact, however many digits the scores share.
 */
final class ScoreBins {
  /** Bins are finest about zero and about the median genuine score, which follows any offset. */
  private record Place(int amongGenuine, double fromZero, double fromMedian) {}

  /** Its lowest and highest scores can be thresholds, since the counts at both are known. */
  private static final class Bin {
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    long count;
    long atHighest;

    void add(double score) {
      count++;
      lowest = Math.min(lowest, score);
      if (score >= highest) {
        atHighest = score == highest ? atHighest + 1 : 1;
        highest = score;
      }
    }
  }

  private final double[] genuine;
  private final double median;
  private final Map<Place, Bin> bins = new HashMap<>();

  ScoreBins(DoubleStream genuine) {
    this.genuine = genuine.sorted().toArray();
    median = this.genuine.length == 0 ? 0 : this.genuine[this.genuine.length / 2];
  }

  void add(double score) {
    Place place =
        new Place(
            Arrays.binarySearch(genuine, score),
            ScoreTally.binOf(score),
            ScoreTally.binOf(score - median));
    bins.computeIfAbsent(place, empty -> new Bin()).add(score);
  }

  Distribution distribution() {
    DoubleStream.Builder values = DoubleStream.builder();
    LongStream.Builder below = LongStream.builder().add(0);
    long total = 0;
    for (Bin bin :
        bins.values().stream().sorted(Comparator.comparingDouble(one -> one.lowest)).toList()) {
      total += bin.count;
      if (bin.lowest < bin.highest) {
        values.add(bin.lowest);
        below.add(total - bin.atHighest);
      }
      values.add(bin.highest);
      below.add(total);
    }
    return Distribution.ofCounts(values.build().toArray(), below.build().toArray());
  }
}
