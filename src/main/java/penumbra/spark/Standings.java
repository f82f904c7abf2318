package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import penumbra.eval.Outcome;
import penumbra.eval.PairTallier;
import penumbra.match.Candidate;
import penumbra.match.Matcher;
import penumbra.match.Probe;
import penumbra.match.RejectionRule;
import penumbra.match.Scorer;
import penumbra.match.Shortlist;
import penumbra.search.TopK;

/** How a chunk of probes stands against some of the gallery's shards. Standings merge. */
final class Standings<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Query<T> query;
  private final TopK[] best;
  private final double[] mateScores;
  private final boolean[] inGallery;
  private @Nullable T tally;

  Standings(Query<T> query, int probes) {
    this.query = query;
    best = nobody(query, probes);
    mateScores = new double[probes];
    Arrays.fill(mateScores, Double.NaN);
    inGallery = new boolean[probes];
    PairTallier<T> tallier = query.tallier();
    tally = tallier == null ? null : tallier.start();
  }

  /**
   * Scores one more shard.
   *
   * @param known the best that this JVM has seen of these probes, which spares work on the rest
   */
  void add(Probes probes, Shard shard, TopK[] known) {
    if (probes.count() == 0) {
      return;
    }
    Scorer scorer = shard.scorer();
    Shortlist[] shortlists = new Shortlist[probes.count()];
    synchronized (known) {
      Arrays.setAll(
          shortlists, i -> new Shortlist(query.searched(), scorer.tolerance(), known[i].floor()));
    }
    PairTallier<T> tallier = query.tallier();
    if (tallier != null && tally != null) {
      tallier.add(tally, probes.labels(), shard.subjects(), scoreAll(probes, shard, shortlists));
    } else if (query.exhaustive()) {
      scorer.searchExhaustively(probes.vectors(), shortlists);
    } else {
      scorer.search(probes.vectors(), shortlists);
    }
    TopK[] found = new TopK[shortlists.length];
    for (int probe = 0; probe < shortlists.length; probe++) {
      inGallery[probe] |= shard.holdsPhoto(probes.fingerprints()[probe]);
      Shortlist shortlist = shortlists[probe];
      int size = shortlist.size();
      Probe vector = probes.vectors().get(probe);
      List<Candidate> rescored = new ArrayList<>(size);
      for (int i = 0; i < size; i++) {
        int person = shortlist.person(i);
        rescored.add(
            new Candidate(
                shard.subjects().get(person), scorer.rescore(vector, person, shortlist.score(i))));
      }
      found[probe] = TopK.of(query.searched(), rescored);
    }
    mergeInto(best, found);
    synchronized (known) {
      mergeInto(known, found);
    }
  }

  static TopK[] nobody(Query<?> query, int probes) {
    TopK[] lists = new TopK[probes];
    Arrays.fill(lists, TopK.empty(query.searched()));
    return lists;
  }

  private static void mergeInto(TopK[] lists, TopK[] others) {
    Arrays.setAll(lists, probe -> lists[probe].merge(others[probe]));
  }

  Standings<T> merge(Standings<T> other) {
    mergeInto(best, other.best);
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
  Found<T> finish(Probes probes, Matcher matcher) {
    List<Outcome> outcomes = new ArrayList<>();
    int probe = 0;
    for (int place = 0; place < probes.count() + probes.failed().size(); place++) {
      Outcome failed = probes.failed().get(place);
      outcomes.add(failed == null ? outcome(probes, probe++, matcher) : failed);
    }
    return new Found<>(probes.chunk(), outcomes, tally);
  }

  private float[] scoreAll(Probes probes, Shard shard, Shortlist[] shortlists) {
    int people = shard.subjects().size();
    float[] scores = new float[Math.multiplyExact(probes.count(), people)];
    shard.scorer().scoreAll(probes.vectors(), scores);
    for (int probe = 0; probe < shortlists.length; probe++) {
      shortlists[probe].offerAll(scores, probe * people, people);
      int mate = shard.find(probes.labels().get(probe).subject());
      if (mate >= 0) {
        mateScores[probe] =
            shard
                .scorer()
                .rescore(probes.vectors().get(probe), mate, scores[probe * people + mate]);
      }
    }
    return scores;
  }

  private Outcome outcome(Probes probes, int probe, Matcher matcher) {
    List<Candidate> ranked = best[probe].ranked();
    OptionalDouble confidence = RejectionRule.confidence(matcher, ranked);
    return new Outcome(
        probes.labels().get(probe),
        List.copyOf(ranked.subList(0, Math.min(query.top(), ranked.size()))),
        confidence.isPresent() ? confidence.getAsDouble() : null,
        Double.isNaN(mateScores[probe]) ? null : mateScores[probe],
        inGallery[probe],
        null);
  }
}
