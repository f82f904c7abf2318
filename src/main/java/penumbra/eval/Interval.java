package penumbra.eval;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.distribution.BetaDistribution;

/** A two-sided 95% confidence interval. */
public record Interval(double low, double high) {
  private static final double TAIL = 0.025;

  /** Clopper and Pearson's, for so many events in at least one independent trial. */
  public static Interval binomial(long events, long trials) {
    double none = Math.pow(TAIL, 1.0 / trials);
    if (events == 0 || events == trials) {
      return events == 0 ? new Interval(0, 1 - none) : new Interval(none, 1);
    }
    return new Interval(
        betaQuantile(events, trials - events + 1, TAIL),
        betaQuantile(events + 1, trials - events, 1 - TAIL));
  }

  /** The middle 95% of a bootstrap's values, leaving out those that are NaN. */
  static Optional<Interval> ofResamples(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    int count = sorted.length;
    while (count > 0 && Double.isNaN(sorted[count - 1])) {
      count--;
    }
    int cut = (int) (TAIL * count);
    return count == 0
        ? Optional.empty()
        : Optional.of(new Interval(sorted[cut], sorted[count - 1 - cut]));
  }

  private static double betaQuantile(long alpha, long beta, double share) {
    return new BetaDistribution((double) alpha, (double) beta, 1e-14)
        .inverseCumulativeProbability(share);
  }
}
