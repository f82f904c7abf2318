package penumbra.match;

import java.util.List;

/**
 * Scores at least one probe against a run of people. Higher is more alike, and scores are finite.
 * Safe to share among threads.
 */
public interface Scorer {
  /**
   * Galleries are sorted by id and cut only at multiples of this many people, so work done within
   * such a block is the same under any partitioning.
   */
  int BLOCK = 512;

  int people();

  /** Writes every pair's fast score to {@code scores[probe * people() + person]}. */
  void scoreAll(List<Probe> probes, float[] scores);

  /**
   * The score that is reported, given the pair's fast score. For a per-person matcher it is a pure
   * function of the probe and the template, however the products were tiled.
   */
  default double rescore(Probe probe, int person, float fastScore) {
    return fastScore;
  }

  /** How far a fast score may lie from the reported one. */
  default float tolerance() {
    return 0;
  }

  /** Offers each probe's shortlist everybody who cannot be proven to fall short of it. */
  default void search(List<Probe> probes, Shortlist[] shortlists) {
    searchExhaustively(probes, shortlists);
  }

  /** Offers each probe's shortlist everybody. */
  default void searchExhaustively(List<Probe> probes, Shortlist[] shortlists) {
    float[] scores = new float[Math.multiplyExact(probes.size(), people())];
    scoreAll(probes, scores);
    for (int probe = 0; probe < probes.size(); probe++) {
      shortlists[probe].offerAll(scores, probe * people(), people());
    }
  }
}
