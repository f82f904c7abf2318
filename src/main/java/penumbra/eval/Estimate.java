package penumbra.eval;

import java.util.Optional;

/**
 * A measured fraction.
 *
 * @param value NaN if the sample cannot support it
 * @param resamples its value in each draw of people; none if they were not resampled
 * @param attempts how many probes or pairs it rests on
 * @param threshold at which it was taken, or NaN
 */
public record Estimate(double value, double[] resamples, long attempts, double threshold) {
  public static final Estimate NONE =
      new Estimate(Double.NaN, ProbeResult.NO_SCORES, 0, Double.NaN);

  public boolean isMeasurable() {
    return !Double.isNaN(value);
  }

  /** Where the draws all agree, as they do with no errors, the binomial interval stands in. */
  public Optional<Interval> interval() {
    Interval range = Interval.ofResamples(resamples).orElse(null);
    if (range == null) {
      return Optional.empty();
    }
    if (range.high() - range.low() < 1e-12) {
      range = Interval.binomial(Math.round(value * attempts), attempts);
    }
    return Optional.of(new Interval(Math.min(range.low(), value), Math.max(range.high(), value)));
  }

  /** Of two splits, which share their draws of people. A threshold belongs to one split alone. */
  Estimate plus(Estimate other) {
    double[] sums = new double[Math.min(resamples.length, other.resamples.length)];
    for (int draw = 0; draw < sums.length; draw++) {
      sums[draw] = resamples[draw] + other.resamples[draw];
    }
    return new Estimate(value + other.value, sums, attempts + other.attempts, Double.NaN);
  }

  Estimate over(int splits) {
    double[] means = resamples.clone();
    for (int draw = 0; draw < means.length; draw++) {
      means[draw] /= splits;
    }
    return new Estimate(value / splits, means, attempts / splits, threshold);
  }

  /** Keeps only the two draws that end the interval. */
  Estimate withoutDraws() {
    return Interval.ofResamples(resamples)
        .map(
            ends ->
                new Estimate(value, new double[] {ends.low(), ends.high()}, attempts, threshold))
        .orElse(this);
  }
}
