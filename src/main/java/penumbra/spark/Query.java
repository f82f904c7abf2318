package penumbra.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.eval.PairTallier;

/**
 * What a search is asked for.
 *
 * @param top how many candidates a probe gets
 * @param exhaustive whether every pair is scored in full, as it must be for a tallier
 */
public record Query<T>(int top, boolean exhaustive, @Nullable PairTallier<T> tallier)
    implements Serializable {
  public static final int MOST_CANDIDATES = 10_000;

  public Query {
    if (top < 1 || top > MOST_CANDIDATES) {
      throw new UsageException(
          "Cannot list " + top + " candidates. Ask for 1 to " + MOST_CANDIDATES + ".");
    }
    if (tallier != null && !exhaustive) {
      throw new IllegalArgumentException("a tally needs every pair");
    }
  }

  public static Query<Void> candidates(int top, boolean exhaustive) {
    return new Query<>(top, exhaustive, null);
  }

  public static <T> Query<T> allPairs(int top, PairTallier<T> tallier) {
    return new Query<>(top, true, tallier);
  }

  /** At least two, so that λ has its rival. */
  int searched() {
    return Math.max(top, 2);
  }
}
