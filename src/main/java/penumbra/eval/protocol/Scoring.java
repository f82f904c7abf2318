package penumbra.eval.protocol;

/** How much of the score matrix is computed and kept. */
public enum Scoring {
  /** As {@code identify} searches, which gives no 1:1 rates. */
  SEARCH,
  EXHAUSTIVE_SEARCH,
  ALL_PAIRS,
  ALL_PAIRS_WRITTEN;

  public boolean hasPairs() {
    return this == ALL_PAIRS || this == ALL_PAIRS_WRITTEN;
  }
}
