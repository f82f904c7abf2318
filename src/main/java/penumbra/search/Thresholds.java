package penumbra.search;

import java.io.Serializable;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.match.CohortRatio;
import penumbra.recipe.Recipe;

/**
 * What a candidate must reach to be called a match. With neither, nothing is.
 *
 * @param score the least score
 * @param confidence the least λ, which only a probe's first candidate can have
 */
public record Thresholds(@Nullable Double score, @Nullable Double confidence)
    implements Serializable {
  public static final Thresholds NONE = new Thresholds(null, null);

  /** Below it lie the thresholds that were meant for a matcher's own scores. */
  private static final double LEAST_RELATIVE = 0.5;

  public Thresholds {
    if (score != null && !Double.isFinite(score)) {
      throw new UsageException("--threshold is " + score + ". Give a number.");
    }
    if (confidence != null && !(confidence >= 1 && Double.isFinite(confidence))) {
      throw new UsageException("--min-confidence is " + confidence + ". Give 1 or more.");
    }
  }

  /**
   * These, with the stored score if none was given. If that no longer holds nothing is a match,
   * since the confidence alone would let in more than both did.
   *
   * @param notes hears what the user should know of the stored score
   */
  public Thresholds or(Optional<StoredThreshold> stored, Consumer<String> notes) {
    if (score != null || stored.isEmpty()) {
      return this;
    }
    stored.get().caveat().ifPresent(notes);
    return stored.get().holds()
        ? new Thresholds(stored.get().calibration().score(), confidence)
        : NONE;
  }

  public void requireSupportedBy(Recipe recipe) {
    if (score != null
        && score > 0
        && score < LEAST_RELATIVE
        && recipe.cohort().orElse(null) instanceof CohortRatio) {
      throw new UsageException(
          "--threshold is "
              + score
              + ", which every stranger would pass: this method's scores are relative to the runners-up, where 1 is no better than they. Run 'calibrate', or with twenty people or more start from 1.3.");
    }
    if (confidence != null && recipe.matcher().distance(0).isEmpty()) {
      throw new UsageException(
          "This method has no distance, and so no confidence. Use --threshold instead.");
    }
  }

  public boolean decides() {
    return score != null || confidence != null;
  }

  /** The decision on the candidate at {@code index}, from 0. */
  public Decision decide(Outcome outcome, int index) {
    if (outcome.failure() != null) {
      return outcome.face().noFace() ? Decision.NO_FACE : Decision.FAILED;
    }
    if (!decides()) {
      return Decision.RANKED;
    }
    Double reached = outcome.confidence();
    boolean alike = score == null || outcome.ranked().get(index).score() >= score;
    boolean sure = confidence == null || (index == 0 && reached != null && reached >= confidence);
    return alike && sure && !outcome.face().nonFace() ? Decision.MATCH : Decision.UNKNOWN;
  }
}
