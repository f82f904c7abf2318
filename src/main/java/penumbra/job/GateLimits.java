package penumbra.job;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.compare.Gates;
import penumbra.eval.compare.Pairing;
import penumbra.eval.measure.Result;
import penumbra.report.output.FinishedRun;
import penumbra.storage.Storage;

/**
 * What a scheduled run must reach, each a fraction.
 *
 * @param drop how far rank-1 may lie below that of the baseline
 * @param baseline an earlier output folder; empty while there is none yet
 * @param failed the greatest share of unreadable images
 */
public record GateLimits(
    @Nullable Double rank1,
    @Nullable Double drop,
    @Nullable String baseline,
    @Nullable Double failed) {
  public static final GateLimits NONE = new GateLimits(null, null, null, null);

  /**
   * Reads the baseline now, since this run may replace it.
   *
   * @param caveats gets a sentence if some result goes unchecked
   */
  Gates gates(Storage storage, List<Result.Name> names, List<String> caveats) {
    requireFraction("--gate-rank1", rank1);
    requireFraction("--gate-drop", drop);
    requireFraction("--gate-failed", failed);
    if ((drop == null) != (baseline == null)) {
      throw new UsageException("--gate-drop and --baseline go together. Give both, or neither.");
    }
    Map<Result.Name, Double> before = new HashMap<>();
    if (baseline != null && !baseline.isEmpty()) {
      FinishedRun earlier = new FinishedRun(storage, baseline);
      Pairing.of(earlier.names(), names)
          .forEach((name, old) -> before.put(name, earlier.rank1(old)));
      if (before.isEmpty()) {
        throw new InputException(
            "The baseline '"
                + baseline
                + "' has no result like '"
                + names.get(0)
                + "'; its first is '"
                + earlier.names().get(0)
                + "'. Give a run with the same methods and conditions.");
      }
    }
    if (drop != null && before.size() < names.size()) {
      caveats.add(
          "With no baseline for them, "
              + (names.size() - before.size())
              + " of "
              + names.size()
              + " results were not checked for a drop.");
    }
    return new Gates(rank1, drop, before, failed);
  }

  private static void requireFraction(String option, @Nullable Double value) {
    if (value != null && !(value >= 0 && value <= 1)) {
      throw new UsageException(
          option + " is " + value + ". Give a fraction from 0 to 1, such as 0.05 for 5%.");
    }
  }
}
