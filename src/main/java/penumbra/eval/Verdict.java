package penumbra.eval;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import penumbra.eval.Thresholds.Decision;

/** The 1:1 check of one claim: its score, or else why it has none. */
public record Verdict(@Nullable Double score, @Nullable String failure) implements Serializable {
  public static Verdict failed(String reason) {
    return new Verdict(null, reason);
  }

  /** Without a threshold nothing is a match. */
  public Decision decide(@Nullable Double threshold) {
    if (score == null) {
      return Decision.FAILED;
    }
    if (threshold == null) {
      return Decision.RANKED;
    }
    return score >= threshold ? Decision.MATCH : Decision.UNKNOWN;
  }
}
