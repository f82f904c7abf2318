package penumbra.eval.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The ROC of every draw of a {@link Resampling}, in one sweep. The non-match rate changes only at a
 * genuine score, so those are the thresholds: each near either end, and one every 2.5% between.
 */
final class ResampledRoc {
  private static final int STEPS_TO_THE_NEARER_END = 40;

  private final List<Measure> points;
  private final double[] rates;
  private final double[] area = new double[Resampling.PLACES];
  private final double[] equalError = ones();
  private final double[][] misses;
  private final double[] genuineTotal;
  private final double[] impostorTotal;

  /**
   * @param points the measures of misses at a rate of false accepts, the highest rate first
   */
  ResampledRoc(
      Resampling people, RocKind kind, List<ProbeResult> probes, Roc roc, List<Measure> points) {
    this.points = points;
    rates = points.stream().mapToDouble(Measure::point).toArray();
    misses = new double[rates.length][];
    Arrays.setAll(misses, rate -> ones());
    genuineTotal = people.totals(probes, probe -> kind.scores(probe, true).length);
    impostorTotal = people.totals(probes, probe -> kind.scores(probe, false).length);
    double[] grid = grid(roc.genuine());
    double[][] genuine = new double[grid.length + 1][people.units()];
    double[][] impostors = new double[grid.length + 1][people.units()];
    for (ProbeResult probe : probes) {
      count(kind.scores(probe, true), grid, people.unit(probe), genuine);
      count(kind.scores(probe, false), grid, people.unit(probe), impostors);
    }
    double[] genuineBelow = new double[Resampling.PLACES];
    double[] impostorsBelow = new double[Resampling.PLACES];
    for (int cell = 0; cell <= grid.length; cell++) {
      double[] passed = new double[Resampling.PLACES];
      people.add(genuine[cell], passed);
      pass(passed, genuineBelow, impostorsBelow);
      people.add(impostors[cell], impostorsBelow);
      visit(genuineBelow, impostorsBelow);
    }
  }

  double[] of(Measure measure) {
    return measure.isArea()
        ? area
        : measure == Measure.EER ? equalError : misses[points.indexOf(measure)];
  }

  private void pass(double[] passed, double[] genuineBelow, double[] impostorsBelow) {
    for (int place = 0; place < passed.length; place++) {
      area[place] +=
          passed[place] * impostorsBelow[place] / (genuineTotal[place] * impostorTotal[place]);
      genuineBelow[place] += passed[place];
    }
  }

  /** A draw that lacks either kind of score divides zero by zero, and stays NaN. */
  private void visit(double[] genuineBelow, double[] impostorsBelow) {
    for (int place = 0; place < genuineBelow.length; place++) {
      double missed = genuineBelow[place] / genuineTotal[place];
      double accepted = (impostorTotal[place] - impostorsBelow[place]) / impostorTotal[place];
      equalError[place] = Math.min(equalError[place], Math.max(missed, accepted));
      for (int rate = 0; rate < rates.length && !(accepted > rates[rate]); rate++) {
        misses[rate][place] = Math.min(misses[rate][place], missed + 0 * accepted);
      }
    }
  }

  private static void count(double[] scores, double[] grid, int unit, double[][] cells) {
    for (double score : scores) {
      cells[Distribution.firstAtLeast(grid, Math.nextUp(score))][unit]++;
    }
  }

  private static double[] grid(Distribution genuine) {
    DoubleStream.Builder grid = DoubleStream.builder();
    long first = genuine.countBelow(-Double.MAX_VALUE);
    for (long place = first;
        place < genuine.count();
        place += 1 + Math.min(place - first, genuine.count() - place) / STEPS_TO_THE_NEARER_END) {
      grid.add(genuine.ranked(place));
    }
    return grid.build().distinct().toArray();
  }

  private static double[] ones() {
    double[] ones = new double[Resampling.PLACES];
    Arrays.fill(ones, 1);
    return ones;
  }
}
