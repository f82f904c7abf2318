package penumbra.job;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import penumbra.eval.score.ImpostorTallier;
import penumbra.eval.score.ScoreTally;
import penumbra.match.Candidate;
import penumbra.match.JointMatcher;
import penumbra.model.Entry;
import penumbra.model.Model;
import penumbra.search.ChunkResult;
import penumbra.search.Outcome;
import penumbra.search.Query;
import penumbra.source.Person;
import penumbra.source.Sample;
import penumbra.source.Unused;
import penumbra.spark.Gallery;
import penumbra.spark.Photos;
import penumbra.spark.Search;

/**
 * The scores that thresholds are set from, of labelled probes against a stored model. Each probe
 * makes one non-mated search, in which its own person is left out. In the lists a score goes with
 * the person whom the probe shows.
 *
 * @param nonMated the best score of each such search
 * @param leads those searches again, where they had a runner-up
 * @param impostors each probe's score against everybody else
 * @param genuine each probe's score against its own person, unless they were enrolled from it
 * @param identified the same, but lower than any threshold where somebody else came first
 */
record CalibrationScores(
    List<Candidate> nonMated,
    List<Lead> leads,
    ScoreTally impostors,
    List<Candidate> genuine,
    List<Candidate> identified,
    List<Unused> failures)
    implements Serializable {
  private static final int FOLDS = 10;
  private static final int LEAST_LEADS = 30;

  /** Who came first for a probe of somebody else, and the score of the next. */
  record Lead(String shown, Candidate first, double second) implements Serializable {}

  static CalibrationScores of(Photos photos, Model model, List<Sample> probes) {
    CalibrationScores all = search(photos, model, model.people(), probes);
    if (!(model.pipeline().matcher() instanceof JointMatcher)) {
      return all;
    }
    // A joint matcher gives a probe's own person the score that others would get from a stranger.
    // Striking them from the list is then not enough, so it is refitted without a tenth at a time.
    Map<String, Integer> folds = new HashMap<>();
    for (Person person : Person.group(probes)) {
      if (model.placeOf(person.subject()) >= 0) {
        folds.put(person.subject(), folds.size() % FOLDS);
      }
    }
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
        strangers.add(search(photos, model, others, theirs));
      }
    }
    // Its first candidate takes the score of the rest, so a lead says nothing.
    return new CalibrationScores(
        strangers.nonMated,
        List.of(),
        strangers.impostors,
        all.genuine,
        all.identified,
        all.failures);
  }

  /**
   * The two ids that are most likely one person's, if such people have set the threshold. A
   * runner-up is a true stranger even where the first is not, and strangers' best scores stay
   * within a few times the runners-up's spread of theirs: on Yale B and ORL, within 2 + 20 /
   * people.
   *
   * @param rate the share of searches that the threshold lets through
   */
  Optional<String> suspectLabels(double threshold, double rate, int people) {
    if (leads.size() < LEAST_LEADS) {
      return Optional.empty();
    }
    double[] seconds = leads.stream().mapToDouble(Lead::second).sorted().toArray();
    double high = seconds[(int) ((1 - Math.min(0.01, rate)) * (seconds.length - 1))];
    if (threshold <= high + (2 + 20.0 / people) * (high - seconds[seconds.length / 2])) {
      return Optional.empty();
    }
    return leads.stream()
        .filter(lead -> lead.first.score() >= threshold)
        .collect(
            Collectors.groupingBy(
                lead -> "probes of '%s' match '%s'".formatted(lead.shown, lead.first.subject()),
                TreeMap::new,
                Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private static CalibrationScores search(
      Photos photos, Model model, List<Entry> people, List<Sample> probes) {
    long pairs = (long) probes.size() * people.size();
    CalibrationScores total = empty(pairs);
    try (Gallery gallery = Gallery.stored(photos.engine(), model, people)) {
      new Search<>(photos, gallery, Query.allPairs(3, new ImpostorTallier(pairs)))
          .run(probes, CalibrationScores::digest, total::add);
    }
    return total;
  }

  private static CalibrationScores digest(ChunkResult<ScoreTally> found) {
    CalibrationScores part = empty(0);
    for (Outcome outcome : found.outcomes()) {
      String subject = String.valueOf(outcome.label().subject());
      List<Candidate> rivals =
          outcome.ranked().stream()
              .filter(candidate -> !candidate.subject().equals(subject))
              .toList();
      if (!rivals.isEmpty()) {
        part.nonMated.add(new Candidate(subject, rivals.get(0).score()));
      }
      if (rivals.size() > 1) {
        part.leads.add(new Lead(subject, rivals.get(0), rivals.get(1).score()));
      }
      Double mate = outcome.mateScore();
      if (mate != null && !outcome.inGallery()) {
        boolean first = outcome.ranked().get(0).subject().equals(subject);
        part.genuine.add(new Candidate(subject, mate));
        part.identified.add(new Candidate(subject, first ? mate : Double.NEGATIVE_INFINITY));
      }
    }
    return new CalibrationScores(
        part.nonMated,
        part.leads,
        Objects.requireNonNull(found.tally()),
        part.genuine,
        part.identified,
        Outcome.failures(found.outcomes()));
  }

  private void add(CalibrationScores other) {
    nonMated.addAll(other.nonMated);
    leads.addAll(other.leads);
    impostors.merge(other.impostors);
    genuine.addAll(other.genuine);
    identified.addAll(other.identified);
    failures.addAll(other.failures);
  }

  private static CalibrationScores empty(long pairs) {
    return new CalibrationScores(
        new ArrayList<>(),
        new ArrayList<>(),
        new ScoreTally(pairs),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }
}
