package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import penumbra.data.Sample;
import penumbra.data.Unused;
import penumbra.eval.ImpostorTallier;
import penumbra.eval.Outcome;
import penumbra.eval.ScoreTally;
import penumbra.match.Candidate;
import penumbra.match.JointMatcher;
import penumbra.model.Entry;
import penumbra.model.Model;

/**
 * The scores that thresholds are set from, of labelled probes against a stored model. Each probe
 * makes one non-mated search, in which its own person is left out. In the lists a score goes with
 * the person whom the probe shows.
 *
 * @param nonMated the best score of each such search
 * @param impostors each probe's score against everybody else
 * @param genuine each probe's score against its own person, unless they were enrolled from it
 * @param identified the same, but lower than any threshold where somebody else came first
 */
public record CalibrationScores(
    List<Candidate> nonMated,
    ScoreTally impostors,
    List<Candidate> genuine,
    List<Candidate> identified,
    List<Unused> failures)
    implements Serializable {
  private static final int FOLDS = 10;

  public static CalibrationScores run(Engine engine, Model model, List<Sample> probes) {
    model.requirePeople();
    CalibrationScores all = search(engine, model, model.people(), probes);
    if (!(model.pipeline().matcher() instanceof JointMatcher)) {
      return all;
    }
    // A joint matcher gives a probe's own person the score that others would get from a stranger.
    // Striking them from the list is then not enough, so it is refitted without a tenth at a time.
    Map<String, Integer> folds = folds(model, probes);
    CalibrationScores strangers = empty(0);
    for (int fold = -1; fold < FOLDS; fold++) {
      int absent = fold;
      List<Sample> theirs =
          probes.stream()
              .filter(probe -> folds.getOrDefault(probe.label().subject(), -1) == absent)
              .toList();
      List<Entry> others =
          model.people().stream()
              .filter(person -> folds.getOrDefault(person.subject(), FOLDS) != absent)
              .toList();
      if (!theirs.isEmpty() && !others.isEmpty()) {
        strangers.add(search(engine, model, others, theirs));
      }
    }
    return new CalibrationScores(
        strangers.nonMated, strangers.impostors, all.genuine, all.identified, all.failures);
  }

  /** Of the enrolled people who have probes. */
  private static Map<String, Integer> folds(Model model, List<Sample> probes) {
    TreeSet<String> subjects = new TreeSet<>();
    probes.forEach(probe -> subjects.add(String.valueOf(probe.label().subject())));
    Map<String, Integer> folds = new HashMap<>();
    for (String subject : subjects) {
      if (model.placeOf(subject) >= 0) {
        folds.put(subject, folds.size() % FOLDS);
      }
    }
    return folds;
  }

  private static CalibrationScores search(
      Engine engine, Model model, List<Entry> people, List<Sample> probes) {
    long pairs = (long) probes.size() * people.size();
    CalibrationScores total = empty(pairs);
    try (Gallery gallery = StoredGallery.of(engine, model, people)) {
      new Search<>(engine, gallery, Query.allPairs(2, new ImpostorTallier(pairs)))
          .run(probes, CalibrationScores::digest, total::add);
    }
    return total;
  }

  private static CalibrationScores digest(Found<ScoreTally> found) {
    CalibrationScores part = empty(0);
    for (Outcome outcome : found.outcomes()) {
      String subject = String.valueOf(outcome.label().subject());
      outcome.ranked().stream()
          .filter(candidate -> !candidate.subject().equals(subject))
          .findFirst()
          .ifPresent(rival -> part.nonMated.add(new Candidate(subject, rival.score())));
      Double mate = outcome.mateScore();
      if (mate != null && !outcome.inGallery()) {
        boolean first = outcome.ranked().get(0).subject().equals(subject);
        part.genuine.add(new Candidate(subject, mate));
        part.identified.add(new Candidate(subject, first ? mate : Double.NEGATIVE_INFINITY));
      }
    }
    ScoreTally impostors = found.tally() == null ? part.impostors : found.tally();
    return new CalibrationScores(
        part.nonMated, impostors, part.genuine, part.identified, found.failures());
  }

  private void add(CalibrationScores other) {
    nonMated.addAll(other.nonMated);
    impostors.merge(other.impostors);
    genuine.addAll(other.genuine);
    identified.addAll(other.identified);
    failures.addAll(other.failures);
  }

  private static CalibrationScores empty(long pairs) {
    return new CalibrationScores(
        new ArrayList<>(),
        new ScoreTally(pairs),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }
}
