package penumbra.eval;

import java.util.List;
import java.util.Optional;

/**
 * A measured fraction.
 *
 * @param value NaN if the sample cannot support it
 * @param resamples its value in each resample of people; none if they were not resampled
 * @param attempts how many probes or genuine pairs it rests on
 * @param threshold at which it was taken, or NaN
 */
public record Estimate(double value, double[] resamples, long attempts, double threshold) {
  public static final Estimate NONE =
      new Estimate(Double.NaN, ProbeResult.NO_SCORES, 0, Double.NaN);

  /** Over splits, which share their resamples. A threshold belongs to one split alone. */
  public static Estimate mean(List<Estimate> splits) {
    if (splits.size() == 1) {
      return splits.get(0);
    }
    if (!splits.stream().allMatch(Estimate::isMeasurable)) {
      return NONE;
    }
    return new Estimate(
        splits.stream().mapToDouble(Estimate::value).average().orElseThrow(),
        Curves.mean(splits.stream().map(Estimate::resamples).toList()),
        splits.stream().mapToLong(Estimate::attempts).sum() / splits.size(),
        Double.NaN);
  }

  public boolean isMeasurable() {
    return !Double.isNaN(value);
  }

  /** Where resamples all agree, as they do with no errors, the binomial interval stands in. */
  public Optional<Interval> interval() {
    return Interval.ofResamples(resamples)
        .map(
            range ->
                range.high() - range.low() > 1e-12
                    ? range
                    : Interval.binomial(Math.round(value * attempts), attempts))
        .map(range -> new Interval(Math.min(range.low(), value), Math.max(range.high(), value)));
  }
}
