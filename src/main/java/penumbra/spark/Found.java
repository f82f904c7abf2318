package penumbra.spark;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.data.Unused;
import penumbra.eval.Outcome;

/**
 * The result of one chunk of probes against the whole gallery.
 *
 * @param chunk its place among the chunks
 * @param tally of all its pairs, if the query has a tallier
 */
public record Found<T>(long chunk, List<Outcome> outcomes, @Nullable T tally)
    implements Serializable {
  public List<Unused> failures() {
    return outcomes.stream()
        .filter(outcome -> outcome.failure() != null)
        .map(outcome -> Unused.failed(outcome.label().path(), String.valueOf(outcome.failure())))
        .toList();
  }
}
