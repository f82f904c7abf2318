package penumbra.match;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * Judges a score by how its probe scores with other people. A dark or turned face scores low with
 * everybody, so no one threshold on the raw score suits all probes. With c = 1 / distance,
 *
 * <pre>score = c / max(floor, mean c of the probe's runners-up)</pre>
 *
 * which is the paper's λ with several rivals. It keeps a probe's order of candidates.
 *
 * @param rivals how many runners-up count, from the second candidate on
 * @param floor keeps a picture that resembles nobody from standing out by chance
 * @param usual the c that stands in for rivals whom a small gallery lacks; 0 leaves them out
 */
public record Cohort(int rivals, double floor, double usual) {
  private static final double LEAST_DISTANCE = 1e-6;

  public Cohort {
    if (rivals < 1
        || rivals > 100
        || !(floor >= 0 && floor <= 1000 && usual >= 0 && usual <= 1000)) {
      throw new IllegalArgumentException("rivals must be 1 to 100, and floor and usual 0 to 1000");
    }
  }

  /** From raw scores to judged ones, for the probe whose best candidates these are. */
  public DoubleUnaryOperator judge(Matcher matcher, List<Candidate> ranked) {
    int present = Math.max(0, Math.min(rivals, ranked.size() - 1));
    double sum = (rivals - present) * usual;
    for (int rank = 1; rank <= present; rank++) {
      sum += closeness(matcher, ranked.get(rank).score());
    }
    int counted = usual > 0 ? rivals : present;
    double level = Math.max(floor, counted == 0 ? 1 : sum / counted);
    return score -> closeness(matcher, score) / level;
  }

  private static double closeness(Matcher matcher, double score) {
    OptionalDouble distance = matcher.distance(score);
    return distance.isPresent()
        ? 1 / Math.max(distance.getAsDouble(), LEAST_DISTANCE)
        : Math.exp(score);
  }
}
