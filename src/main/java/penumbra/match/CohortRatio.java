package penumbra.match;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * With c = 1 / distance,
 *
 * <pre>score = c / max(floor, mean c of the probe's runners-up)</pre>
 *
 * which is the paper's λ with several rivals.
 *
 * @param floor keeps a picture that resembles nobody from standing out by chance
 * @param usual the c that stands in for rivals whom a small gallery lacks; 0 leaves them out
 */
public record CohortRatio(int rivals, double floor, double usual) implements Cohort {

  public CohortRatio {
    if (rivals < 1
        || rivals > 100
        || !(floor >= 0 && floor <= 1000 && usual >= 0 && usual <= 1000)) {
      throw new IllegalArgumentException("rivals must be 1 to 100, and floor and usual 0 to 1000");
    }
  }

  @Override
  public DoubleUnaryOperator judge(Matcher matcher, List<Candidate> ranked) {
    int present = Math.max(0, Math.min(rivals, ranked.size() - 1));
    double sum = (rivals - present) * usual;
    for (int rank = 1; rank <= present; rank++) {
      sum += matcher.closeness(ranked.get(rank).score());
    }
    int counted = usual > 0 ? rivals : present;
    double level = Math.max(floor, counted == 0 ? 1 : sum / counted);
    return score -> matcher.closeness(score) / level;
  }
}
