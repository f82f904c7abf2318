package penumbra.match;

import java.io.Serializable;
import java.util.Comparator;

/** A person and their score for some probe. */
public record Candidate(String subject, double score) implements Serializable {
  /** Highest score first, and ties by id. */
  public static final Comparator<Candidate> BEST_FIRST =
      (a, b) ->
          a.score == b.score ? a.subject.compareTo(b.subject) : Double.compare(b.score, a.score);
}
