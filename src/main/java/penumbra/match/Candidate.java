package penumbra.match;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A person and their score for some probe. */
public record Candidate(String subject, double score) implements Serializable {
  /** Highest score first, and ties by id. */
  public static final Comparator<Candidate> BEST_FIRST =
      (a, b) ->
          a.score == b.score ? a.subject.compareTo(b.subject) : Double.compare(b.score, a.score);

  /** All but one person. */
  public static List<Candidate> others(List<Candidate> ranked, @Nullable String subject) {
    return ranked.stream().filter(candidate -> !candidate.subject.equals(subject)).toList();
  }

  public Candidate scored(DoubleUnaryOperator judge) {
    return new Candidate(subject, judge.applyAsDouble(score));
  }
}
