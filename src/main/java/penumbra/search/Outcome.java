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
 * @param ranked its candidates, best first and ties by id; none if it failed
 * @param confidence λ, if the matcher has a distance and the first candidate a rival
 * @param mateScore the score of the person it shows, if they are enrolled and it was asked for
 * @param inGallery whether somebody was enrolled from the same pixels
 */
public record Outcome(
    ProbeFace face,
    List<Candidate> ranked,
    @Nullable Double confidence,
    @Nullable Double mateScore,
    boolean inGallery)
    implements Serializable {
  /** From scores that were made elsewhere. */
  public Outcome(
      Label label,
      List<Candidate> ranked,
      @Nullable Double confidence,
      @Nullable Double mateScore) {
    this(
        new ProbeFace(label, 1, null, 0, false, null, false), ranked, confidence, mateScore, false);
  }

  public static Outcome failed(Label label, String reason) {
    return unscored(ProbeFace.failed(label, reason, false));
  }

  /** Of a claim, given the score of the person claimed if they are enrolled. */
  static Outcome ofClaim(ProbeFace face, @Nullable Double score) {
    String claim = face.label().subject();
    if (claim == null || score == null) {
      return failed(
          face.label(),
          claim == null
              ? "no subject_id says who it claims to be"
              : "it claims to be '" + claim + "', who is not enrolled");
    }
    return new Outcome(face, List.of(new Candidate(claim, score)), null, score, false);
  }

  static Outcome unscored(ProbeFace face) {
    return new Outcome(face, List.of(), null, null, false);
  }

  /** The photos of which nothing was scored. */
  public static List<Unused> failures(List<Outcome> outcomes) {
    return outcomes.stream()
        .filter(outcome -> outcome.face.number() == 0)
        .map(outcome -> Unused.failed(outcome.label(), String.valueOf(outcome.failure())))
        .toList();
  }

  public Label label() {
    return face.label();
  }

  /** Why it could not be scored. */
  public @Nullable String failure() {
    return face.failure();
  }
}
