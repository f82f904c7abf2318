package penumbra.search;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.face.Face;

/**
 * What a search is asked for.
 *
 * @param top how many candidates a probe gets
 * @param exhaustive whether every pair is scored in full, which changes no candidate
 * @param decided whether thresholds will be applied, so that non-faces must be told
 * @param tallier sums up the scores of all pairs
 */
public record Query<T>(
    int top,
    Face.Wanted faces,
    boolean exhaustive,
    boolean decided,
    @Nullable PairTallier<T> tallier)
    implements Serializable {
  public static final int MOST_CANDIDATES = 10_000;

  public Query {
    checkedTop(top);
  }

  public static int checkedTop(int top) {
    if (top < 1 || top > MOST_CANDIDATES) {
      throw new UsageException("--top is " + top + ". Give 1 to " + MOST_CANDIDATES + ".");
    }
    return top;
  }

  public static Query<Void> candidates(int top, boolean exhaustive, Thresholds thresholds) {
    return new Query<>(top, Face.Wanted.LARGEST, exhaustive, thresholds.decides(), null);
  }

  /** The same, for every face of a photo. */
  public Query<T> ofAllFaces() {
    return new Query<>(top, Face.Wanted.ALL, exhaustive, decided, tallier);
  }

  public Query<T> among(int people) {
    return new Query<>(Math.min(top, people), faces, exhaustive, decided, tallier);
  }

  /** At least two, so that λ has its rival. */
  public int searched() {
    return Math.max(top, 2);
  }
}
