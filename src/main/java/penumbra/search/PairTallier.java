package penumbra.search;

import java.io.Serializable;
import java.util.List;
import penumbra.source.Label;

/** Sums up the scores of all pairs where they are computed, a tile at a time and in any order. */
public interface PairTallier<T> extends Serializable {
  /** An empty tally, which can be serialised. */
  T start();

  /**
   * Adds a tile of sorted subjects, with each score at {@code scores[probe * subjects.size() +
   * subject]}.
   */
  void add(T tally, List<Label> probes, List<String> subjects, float[] scores);

  /** The sum of two tallies. It may change and return the first. */
  T merge(T first, T second);
}
