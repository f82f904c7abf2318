package penumbra.eval.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.source.Accounting;

/**
 * What a run must reach to pass. Each is a fraction, and absent if it is not checked.
 *
 * @param baseline the rank-1 of each result in an earlier run
 */
public record Gates(
    @Nullable Double leastRank1,
    @Nullable Double greatestDrop,
    Map<Result.Name, Double> baseline,
    @Nullable Double greatestFailedShare) {

  /** So that 0.95 - 0.94 is not more than 0.01. */
  private static final double ROUNDING = 1e-12;

  /**
   * One gate, as one result or the run's inputs met it.
   *
   * @param value none if it is not measurable, which fails the gate
   */
  public record Check(
      String gate, String of, @Nullable Double value, double limit, boolean passed) {
    public String sentence() {
      if (value == null) {
        return "rank-1 of " + of + " is not measurable, since it needs " + Measure.RANK1.needs();
      }
      String was = Measure.RANK1.show(Math.abs(value));
      String bound = Measure.RANK1.show(limit);
      String change = value < 0 ? " rose by " : " fell by ";
      return switch (gate) {
        case "rank1" -> "rank-1 of " + of + " is " + was + ", and must be at least " + bound;
        case "drop" -> "rank-1 of " + of + change + was + ", and may fall by " + bound;
        default -> was + " of the images failed, and " + bound + " may";
      };
    }
  }

  public List<Check> check(List<Result> results, Accounting inputs) {
    List<Check> checks = new ArrayList<>();
    for (Result result : results) {
      String name = result.name().toString();
      double rank1 = result.summary().get(Measure.RANK1).value();
      if (leastRank1 != null) {
        checks.add(
            new Check("rank1", name, measured(rank1), leastRank1, rank1 + ROUNDING >= leastRank1));
      }
      Double before = baseline.get(result.name());
      if (greatestDrop != null && before != null) {
        checks.add(atMost("drop", name, before - rank1, greatestDrop));
      }
    }
    if (greatestFailedShare != null) {
      checks.add(atMost("failed", "inputs", inputs.failedShare(), greatestFailedShare));
    }
    return checks;
  }

  private static Check atMost(String gate, String of, double value, double limit) {
    return new Check(gate, of, measured(value), limit, value <= limit + ROUNDING);
  }

  private static @Nullable Double measured(double value) {
    return Double.isNaN(value) ? null : value;
  }
}
