package penumbra.eval.measure;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.distribution.BetaDistribution;

/** A two-sided 95% confidence interval. */
public record Interval(double low, double high) {
  static final double TAIL = 0.025;

  /** From the middle of a normal distribution to where the tail starts. */
  public static final double DEVIATIONS = 1.96;

  /** Clopper and Pearson's, for so many events in independent trials. Neither need be whole. */
  public static Interval binomial(double events, double trials) {
    return new Interval(
        1 - betaLimit(trials - events + 1, events), betaLimit(events + 1, trials - events));
  }

  /** The middle 95% of a bootstrap's values, leaving out those that are NaN. */
  public static Optional<Interval> ofResamples(double[] values) {
    double[] sorted = Arrays.stream(values).filter(v -> !Double.isNaN(v)).sorted().toArray();
    int cut = (int) (TAIL * sorted.length);
    return sorted.length == 0
        ? Optional.empty()
        : Optional.of(new Interval(sorted[cut], sorted[sorted.length - 1 - cut]));
  }

  /** The upper limit of a fraction, from the beta distribution with this mean and variance. */
  static double upperLimit(double mean, double variance) {
    if (variance < 1e-18 || mean <= 0) {
      return Math.min(1, mean);
    }
    double size = mean * (1 - mean) / variance - 1;
    return size <= 0 ? 1 : betaLimit(mean * size, (1 - mean) * size);
  }

  /** The narrowest that holds both. */
  Interval and(Interval other) {
    return new Interval(Math.min(low, other.low), Math.max(high, other.high));
  }

  private static double betaLimit(double alpha, double beta) {
    return beta < 1e-9
        ? 1
        : new BetaDistribution(null, alpha, beta, 1e-14).inverseCumulativeProbability(1 - TAIL);
  }
}
