package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Sample;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.eval.Condition;
import penumbra.eval.Ledger;
import penumbra.eval.PairSampler;
import penumbra.eval.ProbeResult;
import penumbra.eval.Result;
import penumbra.eval.ScoreTally;
import penumbra.eval.Split;
import penumbra.eval.Trial;
import penumbra.report.CandidateTable;
import penumbra.report.RunRecord;
import penumbra.report.ScoreTable;
import penumbra.report.TrialFiles;

/**
 * A split whose gallery is ready to search, once for each condition.
 *
 * @param seconds how long it took to fit and enrol
 */
record EnrolledSplit(Engine engine, Split split, Gallery gallery, double seconds, Scoring scoring)
    implements AutoCloseable {
  private static final int LEAST_RANKS = 10;

  /** What the driver needs of a chunk of probes. */
  private record Digest(
      List<ProbeResult> probes,
      List<Unused> failures,
      byte[] candidates,
      @Nullable ScoreTally bins,
      List<PairSampler.Tile> tiles)
      implements Serializable {}

  /** Searches for the probes, writes their candidates and scores, and notes those that fail. */
  Trial search(Result.Name name, Condition condition, long seed, TrialFiles files, Ledger ledger) {
    long start = System.nanoTime();
    Set<String> subjects = Split.subjects(split.gallery());
    List<Sample> probes =
        split.probes().stream().map(probe -> condition.apply(probe, seed)).toList();
    PairSampler sampler =
        new PairSampler(
            (long) probes.size() * gallery.people(), scoring == Scoring.ALL_PAIRS_WRITTEN);
    // One more than the ranks that count, to see whether the last of them is tied.
    int ranks = Math.min(Math.max(LEAST_RANKS, files.top()), Query.MOST_CANDIDATES - 1);
    Query<PairSampler.Tiles> query =
        new Query<>(ranks + 1, scoring != Scoring.SEARCH, scoring.hasPairs() ? sampler : null);
    CandidateTable table = files.candidates(name, split.name());
    List<ProbeResult> results = new ArrayList<>();
    List<Unused> failures = new ArrayList<>();
    ScoreTally bins = new ScoreTally(sampler.pairs());
    try (ScoreTable scores = sampler.whole() ? files.scores(name, split.name()) : null) {
      new Search<>(engine, gallery, query)
          .run(
              probes,
              found -> digest(found, sampler, table),
              digest -> {
                files.append(digest.candidates);
                failures.addAll(digest.failures);
                digest.probes.forEach(probe -> results.add(settled(probe, subjects)));
                if (digest.bins != null) {
                  bins.merge(digest.bins);
                }
                if (scores != null) {
                  scores.add(digest.probes, digest.tiles, subjects);
                }
              });
    }
    if (failures.size() == probes.size()) {
      throw new InputException("No probe could be read. " + Accounting.example(failures));
    }
    ledger.read(split.probes(), failures);
    boolean sampled = scoring.hasPairs() && bins.isBinned();
    return new Trial(
        split.name(),
        results,
        gallery.people(),
        scoring.hasPairs() && !sampled ? Integer.MAX_VALUE : ranks,
        sampled ? bins.distribution() : null,
        new Trial.Cost(seconds, RunRecord.secondsSince(start), gallery.bytes()));
  }

  @Override
  public void close() {
    gallery.close();
  }

  private static Digest digest(
      Found<PairSampler.Tiles> found, PairSampler sampler, CandidateTable table) {
    PairSampler.Tiles tiles = found.tally();
    return new Digest(
        sampler.results(found.outcomes(), tiles),
        found.failures(),
        table.csv(found.outcomes()),
        tiles == null ? null : tiles.bins(),
        tiles == null ? List.of() : tiles.whole());
  }

  /** A probe that failed, or whose person could not be enrolled, is an error and no stranger. */
  private ProbeResult settled(ProbeResult probe, Set<String> subjects) {
    return !probe.mated() && subjects.contains(probe.subject())
        ? probe.missed(scoring.hasPairs())
        : probe;
  }
}
