package penumbra.eval;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.data.Label;
import penumbra.match.Candidate;

/**
 * One probe's search.
 *
 * @param ranked its candidates, best first and ties by id; none if it failed
 * @param confidence λ, if the matcher has a distance
 * @param mateScore the score of the person it shows, if they are enrolled and all pairs were scored
 * @param inGallery whether somebody was enrolled from the same pixels
 * @param failure why it could not be read
 */
public record Outcome(
    Label label,
    List<Candidate> ranked,
    @Nullable Double confidence,
    @Nullable Double mateScore,
    boolean inGallery,
    @Nullable String failure)
    implements Serializable {
  public static Outcome failed(Label label, String reason) {
    return new Outcome(label, List.of(), null, null, false, reason);
  }
}
