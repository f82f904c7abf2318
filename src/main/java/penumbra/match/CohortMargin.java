package penumbra.match;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Takes a share of the runners-up's mean from a score, for scores that may be zero or less.
 *
 * @param usual the score that stands in for rivals whom a small gallery lacks
 */
public record CohortMargin(int rivals, double share, double usual) implements Cohort {
  public CohortMargin {
    if (rivals < 1 || rivals > 100 || !(share >= 0 && share <= 1 && Math.abs(usual) <= 1000)) {
      throw new IllegalArgumentException(
          "rivals must be 1 to 100, share 0 to 1, and usual within 1000 of 0");
    }
  }

  @Override
  public DoubleUnaryOperator judge(Matcher matcher, List<Candidate> ranked) {
    double sum = 0;
    for (int rank = 1; rank <= rivals; rank++) {
      sum += rank < ranked.size() ? ranked.get(rank).score() : usual;
    }
    double taken = share * sum / rivals;
    return score -> score - taken;
  }
}
