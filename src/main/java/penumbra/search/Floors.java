package penumbra.search;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import penumbra.match.Candidate;
import penumbra.match.Shortlist;
import penumbra.recipe.Recipe;

/**
 * The best candidates that any task of this JVM has seen for a chunk of probes. Whoever falls short
 * of them needs no further work. Safe to share among threads.
 */
public final class Floors implements Serializable {
  private static final long serialVersionUID = 1;

  private final TopK[] best;

  public Floors(ProbeChunk chunk, Query<?> query, Recipe recipe) {
    best = TopK.empty(query.searched(recipe), chunk.probes().size());
  }

  synchronized Shortlist[] shortlists(float tolerance) {
    return Stream.of(best)
        .map(known -> new Shortlist(known.k(), tolerance, known.floor()))
        .toArray(Shortlist[]::new);
  }

  synchronized void raise(TopK[] found) {
    TopK.mergeEach(best, found);
  }

  synchronized List<Candidate> ranked(int probe) {
    return best[probe].ranked();
  }
}
