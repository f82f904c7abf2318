package penumbra.search;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import penumbra.source.Unused;

/**
 * How some first candidates, or claims, were decided.
 *
 * @param failed how many could not be scored for any reason but a missing face
 * @param nonFaces how many of the unknown are blank or a pattern
 * @param failures the photos of which nothing was scored, those without a face among them
 * @param review the few that are worth a look, if any are asked for
 */
public record Decisions(
    long matched,
    long unknown,
    long noFace,
    long failed,
    long nonFaces,
    List<Unused> failures,
    Review review)
    implements Serializable {
  public static Decisions of(List<Outcome> outcomes, Thresholds thresholds, boolean reviewed) {
    List<Decision> all = outcomes.stream().map(outcome -> thresholds.decide(outcome, 0)).toList();
    return new Decisions(
        Collections.frequency(all, Decision.MATCH),
        Collections.frequency(all, Decision.UNKNOWN),
        Collections.frequency(all, Decision.NO_FACE),
        Collections.frequency(all, Decision.FAILED),
        outcomes.stream().filter(outcome -> outcome.face().nonFace()).count(),
        new ArrayList<>(Outcome.failures(outcomes)),
        Review.of(reviewed ? outcomes : List.of(), thresholds));
  }

  /** These and then the later ones. Uses these up. */
  public Decisions plus(Decisions later) {
    failures.addAll(later.failures);
    return new Decisions(
        matched + later.matched,
        unknown + later.unknown,
        noFace + later.noFace,
        failed + later.failed,
        nonFaces + later.nonFaces,
        failures,
        review.plus(later.review));
  }

  /** A photo of nobody has been read all the same. */
  public boolean isAllUnreadable(int photos) {
    return failures.size() == photos && noFace == 0;
  }
}
