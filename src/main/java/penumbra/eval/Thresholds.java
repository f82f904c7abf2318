package penumbra.eval;

import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a candidate must reach to be called a match. With neither, nothing is.
 *
 * @param score the least score
 * @param confidence the least λ, which only a probe's first candidate can have
 */
public record Thresholds(@Nullable Double score, @Nullable Double confidence)
    implements Serializable {
  public static final Thresholds NONE = new Thresholds(null, null);

  public enum Decision {
    MATCH,
    UNKNOWN,
    RANKED,
    FAILED;

    private final String word = name().toLowerCase(Locale.ROOT);

    public String word() {
      return word;
    }
  }

  /** The decision on the candidate at {@code index}, from 0. */
  public Decision decide(Outcome outcome, int index) {
    if (outcome.failure() != null) {
      return Decision.FAILED;
    }
    if (score == null && confidence == null) {
      return Decision.RANKED;
    }
    Double reached = outcome.confidence();
    boolean alike = score == null || outcome.ranked().get(index).score() >= score;
    boolean sure = confidence == null || (index == 0 && reached != null && reached >= confidence);
    return alike && sure ? Decision.MATCH : Decision.UNKNOWN;
  }
}
