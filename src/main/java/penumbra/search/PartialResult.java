package penumbra.search;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import penumbra.match.Candidate;
import penumbra.match.Probe;
import penumbra.match.RejectionRule;
import penumbra.match.Shortlist;
import penumbra.recipe.Recipe;
import penumbra.source.Label;

/** A chunk of probes against some of the gallery's shards. These merge, in any order. */
public final class PartialResult<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final long index;
  private final Query<T> query;
  private final TopK[] best;
  private final double[] mateScores;
  private final boolean[] inGallery;
  private @Nullable T tally;

  public PartialResult(ProbeChunk chunk, Query<T> query, Recipe recipe) {
    int probes = chunk.probes().size();
    index = chunk.index();
    this.query = query;
    best = TopK.empty(query.searched(recipe), probes);
    mateScores = new double[probes];
    Arrays.fill(mateScores, Double.NaN);
    inGallery = new boolean[probes];
    PairTallier<T> tallier = query.tallier();
    tally = tallier == null ? null : tallier.start();
  }

  /** Of its chunk. */
  public long index() {
    return index;
  }

  /**
   * Scores one more shard: everybody fast, and then the best exactly.
   *
   * @param floors for a tally of judged scores, must know the best of all other shards
   */
  public PartialResult<T> add(ProbeChunk chunk, Shard shard, Floors floors, Recipe recipe) {
    List<Probe> probes = chunk.probes();
    if (probes.isEmpty()) {
      return this;
    }
    List<ProbeFace> faces = chunk.readable();
    List<Label> labels = faces.stream().map(ProbeFace::label).toList();
    Shortlist[] shortlists = floors.shortlists(shard.scorer().tolerance());
    float[] scores = {};
    if (tally != null || query.purpose() == Query.Purpose.CLAIMS) {
      scores = scoreAll(probes, labels, shard, shortlists);
    } else if (query.exhaustive()) {
      shard.scorer().searchExhaustively(probes, shortlists);
    } else {
      shard.scorer().search(probes, shortlists);
    }
    TopK[] found = new TopK[probes.size()];
    for (int probe = 0; probe < found.length; probe++) {
      inGallery[probe] |= shard.holdsPhoto(faces.get(probe).fingerprint());
      found[probe] = rescored(probes.get(probe), shard, shortlists[probe], best[probe].k());
    }
    TopK.mergeEach(best, found);
    floors.raise(found);
    PairTallier<T> tallier = query.tallier();
    if (tallier != null && tally != null) {
      if (recipe.cohort().isPresent()) {
        judge(scores, labels, floors, recipe);
      }
      tallier.add(tally, labels, shard.subjects(), scores);
    }
    return this;
  }

  /** Adds the other's shards to these. */
  public PartialResult<T> merge(PartialResult<T> other) {
    TopK.mergeEach(best, other.best);
    for (int probe = 0; probe < inGallery.length; probe++) {
      inGallery[probe] |= other.inGallery[probe];
      if (Double.isNaN(mateScores[probe])) {
        mateScores[probe] = other.mateScores[probe];
      }
    }
    PairTallier<T> tallier = query.tallier();
    if (tallier != null && tally != null && other.tally != null) {
      tally = tallier.merge(tally, other.tally);
    }
    return this;
  }

  /** Tells a later pass of the best that this one found. */
  public void raise(Floors floors) {
    floors.raise(best);
  }

  /** The result, once every shard is in. */
  public ChunkResult<T> finish(ProbeChunk chunk, Recipe recipe) {
    return new ChunkResult<>(
        index, chunk.outcomes((face, probe) -> outcome(face, probe, recipe)), tally);
  }

  private float[] scoreAll(
      List<Probe> probes, List<Label> labels, Shard shard, Shortlist[] shortlists) {
    int people = shard.subjects().size();
    float[] scores = shard.scoreAll(probes);
    for (int probe = 0; probe < shortlists.length; probe++) {
      shortlists[probe].offerAll(scores, probe * people, people);
      int mate = shard.find(labels.get(probe).subject());
      if (mate >= 0) {
        mateScores[probe] =
            shard.scorer().rescore(probes.get(probe), mate, scores[probe * people + mate]);
      }
    }
    return scores;
  }

  private void judge(float[] scores, List<Label> labels, Floors floors, Recipe recipe) {
    int people = scores.length / labels.size();
    for (int probe = 0; probe < labels.size(); probe++) {
      List<Candidate> ranked = floors.ranked(probe);
      DoubleUnaryOperator judge =
          query.purpose() == Query.Purpose.CALIBRATION
              ? new StrangerSearch(recipe, ranked, labels.get(probe).subject()).judge()
              : recipe.judge(ranked);
      for (int i = probe * people; i < (probe + 1) * people; i++) {
        scores[i] = (float) judge.applyAsDouble(scores[i]);
      }
    }
  }

  private static TopK rescored(Probe probe, Shard shard, Shortlist shortlist, int k) {
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0, size = shortlist.size(); i < size; i++) {
      int person = shortlist.person(i);
      double score = shard.scorer().rescore(probe, person, shortlist.score(i));
      candidates.add(new Candidate(shard.subjects().get(person), score));
    }
    return TopK.of(k, candidates);
  }

  private Outcome outcome(ProbeFace face, int probe, Recipe recipe) {
    List<Candidate> ranked = best[probe].ranked();
    if (query.purpose() == Query.Purpose.CALIBRATION) {
      return new Outcome(
          face, ranked, null, mate(probe, DoubleUnaryOperator.identity()), inGallery[probe]);
    }
    DoubleUnaryOperator judge = recipe.judge(ranked);
    if (query.purpose() == Query.Purpose.CLAIMS) {
      return Outcome.ofClaim(face, mate(probe, judge));
    }
    OptionalDouble confidence = RejectionRule.confidence(recipe.matcher(), ranked);
    return new Outcome(
        face,
        ranked.stream().limit(query.top()).map(candidate -> candidate.scored(judge)).toList(),
        confidence.isPresent() ? confidence.getAsDouble() : null,
        mate(probe, judge),
        inGallery[probe]);
  }

  private @Nullable Double mate(int probe, DoubleUnaryOperator judge) {
    return Double.isNaN(mateScores[probe]) ? null : judge.applyAsDouble(mateScores[probe]);
  }
}
