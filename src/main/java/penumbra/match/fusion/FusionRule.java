package penumbra.match.fusion;

import java.util.stream.DoubleStream;

/**
 * How a second score corrects a first. With r the second's closeness over {@code usual}, held to
 * between ½ and 6,
 *
 * <pre>score = first + plausibility · (weight · ln r + strong · max(0, ln(r / 1.5)))</pre>
 *
 * The correction is bounded, so a search needs the second score only of pairs that it could lift
 * into the best.
 *
 * @param usual the second's closeness for a stranger
 * @param hard the weight when either face is in hard light
 * @param several the weight for a person with many photos
 * @param strong the further weight, under any light, of a second score that stands out
 * @param gate the first score up to which plausibility is 0
 * @param full the first score from which it is 1
 */
public record FusionRule(
    double usual, double hard, double several, double strong, double gate, double full) {
  private static final double LEAST_RATIO = 0.5;
  private static final double LOG_STRONG = StrictMath.log(1.5);
  private static final double LOG_MOST = StrictMath.log(6);
  private static final double LIMIT = 1000;

  public FusionRule {
    if (!(usual > 0 && gate < full && gate >= -LIMIT && full <= LIMIT)
        || DoubleStream.of(usual, hard, several, strong)
            .anyMatch(value -> !(value >= 0 && value <= LIMIT))) {
      throw new IllegalArgumentException(
          "usual must be above 0, the weights 0 to 1000, and gate below full");
    }
  }

  /** For a pair, from the product of their faces' softness and the person's number of photos. */
  double weight(double softness, int photos) {
    return Math.max(hard * (1 - softness), several * (1 - 1.0 / photos));
  }

  double score(double first, double closeness, double weight) {
    double log = Math.min(LOG_MOST, StrictMath.log(Math.max(LEAST_RATIO, closeness / usual)));
    return first + plausibility(first) * (weight * log + strong * Math.max(0, log - LOG_STRONG));
  }

  /** The most that a pair can score, whatever its second score. It rises with the first. */
  double bound(double first, double weight) {
    return first + plausibility(first) * (weight * LOG_MOST + strong * (LOG_MOST - LOG_STRONG));
  }

  private double plausibility(double first) {
    return Math.max(0, Math.min(1, (first - gate) / (full - gate)));
  }
}
