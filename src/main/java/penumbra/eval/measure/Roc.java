package penumbra.eval.measure;

import java.util.Arrays;

/**
 * The trade between false matches and false non-matches, as Bob defines it: a score at or above the
 * threshold is accepted. Rates need {@link #isMeasurable} scores.
 */
public final class Roc {
  private final double[] genuineScores;
  private final Distribution genuine;
  private final Distribution impostors;

  public Roc(double[] genuine, Distribution impostors) {
    genuineScores = new double[genuine.length];
    Arrays.setAll(genuineScores, i -> impostors.rounded(genuine[i]));
    this.genuine = Distribution.of(genuineScores);
    this.impostors = impostors;
  }

  public Distribution genuine() {
    return genuine;
  }

  public Distribution impostors() {
    return impostors;
  }

  public boolean isMeasurable() {
    return genuine.count() > 0 && impostors.count() > 0;
  }

  public double falseMatchRate(double threshold) {
    return impostors.countAccepted(threshold) / (double) impostors.count();
  }

  public double falseNonMatchRate(double threshold) {
    return genuine.countBelow(threshold) / (double) genuine.count();
  }

  /** The share of genuine-impostor pairs that are in the right order, a tie counting half. */
  public double area() {
    return impostorsBeaten(genuineScores) / genuine.count() / impostors.count();
  }

  /** How many pairs of one of these scores and an impostor's are in the right order. */
  double impostorsBeaten(double[] scores) {
    double halves = 0;
    for (double score : scores) {
      halves += impostors.countBelow(score) + impostors.countBelow(Math.nextUp(score));
    }
    return halves / 2;
  }

  /**
   * The non-match rates between the impostor scores that bracket the true threshold for a rate of
   * false matches. With few impostors it may lie above them all, where anything may be missed.
   */
  Interval missesNear(double rate) {
    long count = impostors.count();
    double expected = rate * count;
    // A Poisson count's square root has a deviation of one half, whatever its mean.
    long fewest = (long) Math.pow(Math.sqrt(expected) - Interval.DEVIATIONS / 2, 2);
    long most = (long) Math.pow(Math.sqrt(expected) + Interval.DEVIATIONS / 2, 2);
    return new Interval(
        falseNonMatchRate(impostors.ranked(Math.max(0, count - most - 1))),
        fewest == 0 ? 1 : falseNonMatchRate(impostors.ranked(count - fewest)));
  }

  /** The mean of the two rates at a threshold. */
  public double meanError(double threshold) {
    return (falseMatchRate(threshold) + falseNonMatchRate(threshold)) / 2;
  }

  /** The score at which the two rates are closest; of two such, the higher. */
  public double equalErrorThreshold() {
    double best = genuine.ranked(0);
    for (Distribution scores : new Distribution[] {genuine, impostors}) {
      long crossing = firstStrict(scores);
      for (long place = Math.max(0, crossing - 1);
          place <= Math.min(crossing, scores.count() - 1);
          place++) {
        double threshold = scores.ranked(place);
        double gain = Math.abs(excess(best)) - Math.abs(excess(threshold));
        best = gain > 0 || (gain == 0 && threshold > best) ? threshold : best;
      }
    }
    return best;
  }

  /** The first place whose score, as the threshold, gives fewer false matches than non-matches. */
  private long firstStrict(Distribution scores) {
    long low = 0;
    long high = scores.count();
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (excess(scores.ranked(middle)) > 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** FMR - FNMR on their common denominator, so that equal gaps compare equal. */
  private double excess(double threshold) {
    return (double) impostors.countAccepted(threshold) * genuine.count()
        - (double) genuine.countBelow(threshold) * impostors.count();
  }
}
