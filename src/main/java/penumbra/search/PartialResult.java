package penumbra.search;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import penumbra.match.Candidate;
import penumbra.match.Matcher;
import penumbra.match.Probe;
import penumbra.match.RejectionRule;
import penumbra.match.Shortlist;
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

  public PartialResult(ProbeChunk chunk, Query<T> query) {
    int probes = chunk.probes().size();
    index = chunk.index();
    this.query = query;
    best = TopK.empty(query.searched(), probes);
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

  /** Scores one more shard: everybody fast, and then the best exactly. */
  public PartialResult<T> add(ProbeChunk chunk, Shard shard, Floors floors) {
    List<Probe> probes = chunk.probes();
    if (probes.isEmpty()) {
      return this;
    }
    List<ProbeFace> faces = chunk.readable();
    Shortlist[] shortlists = floors.shortlists(shard.scorer().tolerance());
    PairTallier<T> tallier = query.tallier();
    if (tallier != null && tally != null) {
      List<Label> labels = faces.stream().map(ProbeFace::label).toList();
      tallier.add(tally, labels, shard.subjects(), scoreAll(probes, labels, shard, shortlists));
    } else if (query.exhaustive()) {
      shard.scorer().searchExhaustively(probes, shortlists);
    } else {
      shard.scorer().search(probes, shortlists);
    }
    TopK[] found = new TopK[probes.size()];
    for (int probe = 0; probe < found.length; probe++) {
      inGallery[probe] |= shard.holdsPhoto(faces.get(probe).fingerprint());
      found[probe] = rescored(probes.get(probe), shard, shortlists[probe]);
    }
    TopK.mergeEach(best, found);
    floors.raise(found);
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

  /** The result, once every shard is in. */
  public ChunkResult<T> finish(ProbeChunk chunk, Matcher matcher) {
    return new ChunkResult<>(
        index, chunk.outcomes((face, probe) -> outcome(face, probe, matcher)), tally);
  }

  private float[] scoreAll(
      List<Probe> probes, List<Label> labels, Shard shard, Shortlist[] shortlists) {
    int people = shard.subjects().size();
    float[] scores = new float[Math.multiplyExact(probes.size(), people)];
    shard.scorer().scoreAll(probes, scores);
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

  private TopK rescored(Probe probe, Shard shard, Shortlist shortlist) {
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0, size = shortlist.size(); i < size; i++) {
      int person = shortlist.person(i);
      double score = shard.scorer().rescore(probe, person, shortlist.score(i));
      candidates.add(new Candidate(shard.subjects().get(person), score));
    }
    return TopK.of(query.searched(), candidates);
  }

  private Outcome outcome(ProbeFace face, int probe, Matcher matcher) {
    List<Candidate> ranked = best[probe].ranked();
    OptionalDouble confidence = RejectionRule.confidence(matcher, ranked);
    return new Outcome(
        face,
        List.copyOf(ranked.subList(0, Math.min(query.top(), ranked.size()))),
        confidence.isPresent() ? confidence.getAsDouble() : null,
        Double.isNaN(mateScores[probe]) ? null : mateScores[probe],
        inGallery[probe]);
  }
}
