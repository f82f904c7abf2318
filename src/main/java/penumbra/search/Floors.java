package penumbra.search;

import java.util.stream.Stream;
import penumbra.match.Shortlist;

/**
 * The best candidates that any task of this JVM has seen for a chunk of probes. Whoever falls short
 * of them needs no further work. Safe to share among threads.
 */
public final class Floors {
  private final TopK[] best;

  public Floors(ProbeChunk chunk, Query<?> query) {
    best = TopK.empty(query.searched(), chunk.probes().size());
  }

  synchronized Shortlist[] shortlists(float tolerance) {
    return Stream.of(best)
        .map(known -> new Shortlist(known.k(), tolerance, known.floor()))
        .toArray(Shortlist[]::new);
  }

  synchronized void raise(TopK[] found) {
    TopK.mergeEach(best, found);
  }
}
