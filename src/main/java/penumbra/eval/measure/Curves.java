package penumbra.eval.measure;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Curves on fixed abscissae, so that splits can be averaged. A point that cannot be measured is
 * NaN.
 *
 * @param cmc the share found within rank 1, 2 and so on
 * @param nonMatches FNMR at each {@link #logRate}
 * @param nonIdentifications FNIR at each {@link #logRate}
 * @param acceptances the share of enrolled people's probes that λ accepts at each {@link #evenRate}
 */
public record Curves(
    double[] cmc, double[] nonMatches, double[] nonIdentifications, double[] acceptances) {
  private static final int DECADES = 6;
  private static final int STEPS_A_DECADE = 20;
  private static final int EVEN_STEPS = 200;

  /** From 1e-6 to 1. */
  public static double logRate(int index) {
    return Math.pow(10, index / (double) STEPS_A_DECADE - DECADES);
  }

  /** From 0 to 1. */
  public static double evenRate(int index) {
    return index / (double) EVEN_STEPS;
  }

  static Curves of(
      List<ProbeResult> probes, int ranks, Roc verification, Roc openSet, Roc rejection) {
    double[] acceptances = new double[rejection.isMeasurable() ? EVEN_STEPS + 1 : 0];
    Arrays.setAll(
        acceptances,
        i -> 1 - rejection.falseNonMatchRate(rejection.impostors().strictestWithin(evenRate(i))));
    return new Curves(cmc(probes, ranks), misses(verification), misses(openSet), acceptances);
  }

  static Curves ofSplits(List<Curves> splits) {
    Function<Function<Curves, double[]>, double[]> mean =
        curve -> mean(splits.stream().map(curve).toList());
    return new Curves(
        mean.apply(Curves::cmc),
        mean.apply(Curves::nonMatches),
        mean.apply(Curves::nonIdentifications),
        mean.apply(Curves::acceptances));
  }

  /** Place by place, as far as the shortest goes. */
  static double[] mean(List<double[]> arrays) {
    double[] mean = new double[arrays.stream().mapToInt(array -> array.length).min().orElse(0)];
    for (double[] array : arrays) {
      Arrays.setAll(mean, i -> mean[i] + array[i]);
    }
    Arrays.setAll(mean, i -> mean[i] / arrays.size());
    return mean;
  }

  private static double[] cmc(List<ProbeResult> probes, int ranks) {
    long mated = probes.stream().filter(ProbeResult::mated).count();
    double[] found = new double[mated == 0 ? 0 : ranks];
    probes.stream().filter(p -> p.foundWithin(ranks)).forEach(p -> found[p.rank() - 1]++);
    for (int i = 1; i < found.length; i++) {
      found[i] += found[i - 1];
    }
    Arrays.setAll(found, i -> found[i] / mated);
    return found;
  }

  private static double[] misses(Roc roc) {
    double[] misses = new double[roc.isMeasurable() ? DECADES * STEPS_A_DECADE + 1 : 0];
    Arrays.setAll(
        misses,
        i -> {
          double threshold = roc.impostors().thresholdAt(logRate(i)).orElse(Double.NaN);
          return Double.isNaN(threshold) ? Double.NaN : roc.falseNonMatchRate(threshold);
        });
    return misses;
  }
}
