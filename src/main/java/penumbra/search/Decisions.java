package penumbra.search;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import penumbra.source.Unused;

/**
 * How some first candidates, or claims, were decided.
 *
 * @param nonFaces how many of the unknown are blank or a pattern
 */
public record Decisions(long matched, long unknown, long nonFaces, List<Unused> failures)
    implements Serializable {
  public static Decisions of(List<Outcome> outcomes, Thresholds thresholds) {
    List<Decision> all = outcomes.stream().map(outcome -> thresholds.decide(outcome, 0)).toList();
    return new Decisions(
        Collections.frequency(all, Decision.MATCH),
        Collections.frequency(all, Decision.UNKNOWN),
        outcomes.stream().filter(Outcome::nonFace).count(),
        Outcome.failures(outcomes));
  }

  public static Decisions sum(List<Decisions> parts) {
    return new Decisions(
        parts.stream().mapToLong(Decisions::matched).sum(),
        parts.stream().mapToLong(Decisions::unknown).sum(),
        parts.stream().mapToLong(Decisions::nonFaces).sum(),
        parts.stream().flatMap(part -> part.failures.stream()).toList());
  }
}
