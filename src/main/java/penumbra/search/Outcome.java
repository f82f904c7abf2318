package penumbra.search;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.match.Candidate;
import penumbra.source.Label;
import penumbra.source.Unused;

/**
 * What was found for one face, or for one claim.
 *
 * @param face its number in its photo; 0 if the photo failed
 * @param ranked its candidates, best first and ties by id; none if it failed
 * @param confidence λ, if the matcher has a distance and the first candidate a rival
 * @param mateScore the score of the person it shows, if they are enrolled and all pairs were scored
 * @param inGallery whether somebody was enrolled from the same pixels
 * @param nonFace whether it was seen to be blank or a pattern, and so matches nobody
 * @param failure why it could not be scored
 */
public record Outcome(
    Label label,
    int face,
    List<Candidate> ranked,
    @Nullable Double confidence,
    @Nullable Double mateScore,
    boolean inGallery,
    boolean nonFace,
    @Nullable String failure)
    implements Serializable {
  /** From scores that were made elsewhere. */
  public Outcome(
      Label label,
      List<Candidate> ranked,
      @Nullable Double confidence,
      @Nullable Double mateScore) {
    this(label, 1, ranked, confidence, mateScore, false, false, null);
  }

  public static Outcome failed(Label label, String reason) {
    return new Outcome(label, 0, List.of(), null, null, false, false, reason);
  }

  public static List<Unused> failures(List<Outcome> outcomes) {
    return outcomes.stream()
        .filter(outcome -> outcome.failure != null)
        .map(outcome -> Unused.failed(outcome.label.path(), String.valueOf(outcome.failure)))
        .toList();
  }
}
