package penumbra.eval;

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
    double halves = 0;
    for (double score : genuineScores) {
      halves += impostors.countBelow(score) + impostors.countBelow(Math.nextUp(score));
    }
    return halves / 2 / genuine.count() / impostors.count();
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
