package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Listing;
import penumbra.data.Person;
import penumbra.data.Sample;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.eval.Condition;
import penumbra.eval.Ledger;
import penumbra.eval.Measure;
import penumbra.eval.Method;
import penumbra.eval.PairSampler;
import penumbra.eval.Plan;
import penumbra.eval.ProbeResult;
import penumbra.eval.Resampling;
import penumbra.eval.Result;
import penumbra.eval.ScoreTally;
import penumbra.eval.Split;
import penumbra.eval.SplitResult;
import penumbra.eval.Trial;
import penumbra.recipe.Pipeline;
import penumbra.report.CandidateTable;
import penumbra.report.RunRecord;
import penumbra.report.ScoreTable;
import penumbra.report.TrialFiles;

/**
 * Runs a plan: for each method and split it fits and enrols once, and then searches and measures
 * under each condition. Only measures outlive a trial.
 */
public final class Evaluation {
  private static final int LEAST_RANKS = 10;
  private static final int WARMING_SIZE = 1000;

  private final Engine engine;
  private final Plan plan;
  private final Scoring scoring;
  private final Ledger ledger;
  private final RunRecord record;
  private final TrialFiles files;
  private final Map<String, Resampling> resamplings = new HashMap<>();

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

  /** What the driver needs of a chunk of probes. */
  private record Digest(
      List<ProbeResult> probes,
      List<Unused> failures,
      byte[] candidates,
      @Nullable ScoreTally bins,
      List<PairSampler.Tile> tiles)
      implements Serializable {}

  /** A split, with its gallery ready to search. */
  private record Enrolled(Split split, Set<String> subjects, Gallery gallery, double seconds) {}

  public Evaluation(
      Engine engine,
      Plan plan,
      Scoring scoring,
      Ledger ledger,
      RunRecord record,
      TrialFiles files) {
    this.engine = engine;
    this.plan = plan;
    this.scoring = scoring;
    this.ledger = ledger;
    this.record = record;
    this.files = files;
  }

  /**
   * Runs every trial.
   *
   * @param started hears of each method before its trials
   */
  public List<Result> run(Consumer<Method> started) {
    // A scaling run times what a real search does, decoding included.
    if (plan.trials() > 1 && scoring.hasPairs()) {
      engine.keepDecodedPhotos();
    }
    if (plan.methods().stream().anyMatch(method -> method.recipe().learner().isPresent())) {
      readTraining();
    }
    List<Result> results = new ArrayList<>();
    for (Method method : plan.methods()) {
      started.accept(method);
      results.addAll(run(method));
    }
    return results;
  }

  private List<Result> run(Method method) {
    Pipeline fitted = plan.training().isEmpty() ? null : fit(method, Person.group(plan.training()));
    if (!scoring.hasPairs()) {
      record.timed("warm up", () -> warmUp(method, fitted, plan.splits().get(0)));
    }
    Map<Result.Name, Result.Builder> measured = new LinkedHashMap<>();
    Map<Condition, Double> developed = new HashMap<>();
    for (Split split : plan.splits()) {
      Enrolled enrolled = enrol(method, fitted, split);
      try (Gallery gallery = enrolled.gallery) {

        for (Condition condition : plan.conditions()) {
          Result.Name name =
              new Result.Name(method.name(), Condition.join(split.set(), condition.name()));
          Trial trial = record.timed("score", () -> search(name, enrolled, gallery, condition));
          double carried = developed.getOrDefault(condition, Double.NaN);
          SplitResult result = record.timed("measure", () -> measure(name, split, trial, carried));
          if (split.set().equals(Split.DEVELOPMENT)) {
            developed.put(condition, result.summary().get(Measure.EER).threshold());
          }
          measured.computeIfAbsent(name, same -> new Result.Builder(plan.crossed())).add(result);
        }
      }
    }
    String recipe = method.recipe().toString();
    return measured.entrySet().stream()
        .map(entry -> entry.getValue().build(entry.getKey(), recipe, method.sweep()))
        .toList();
  }

  /** Fitting passes over unreadable images in silence, so they are found here. */
  private void readTraining() {
    if (!plan.training().isEmpty()) {
      Listing training = new Listing(plan.training(), List.of());
      ledger.read(plan.training(), Inspection.of(engine, training).inputs().unused());
    }
  }

  private Pipeline fit(Method method, List<Person> people) {
    return method.recipe().learner().isEmpty()
        ? new Pipeline(method.recipe(), null, plan.seed())
        : record.timed("fit", () -> Fitting.fit(engine, method.recipe(), people, plan.seed()));
  }

  private Enrolled enrol(Method method, @Nullable Pipeline fitted, Split split) {
    long start = System.nanoTime();
    List<Person> people = Person.group(split.gallery());
    Pipeline pipeline = fitted == null ? fit(method, people) : fitted;
    Enrolment enrolment = record.timed("enroll", () -> Enrolment.of(engine, pipeline, people));
    ledger.read(split.gallery(), enrolment.failures());
    ledger.lost().addAll(enrolment.lost());
    return new Enrolled(
        split, Split.subjects(split.gallery()), enrolment.gallery(), secondsSince(start));
  }

  /** Or the smallest gallery would seem the slowest. Returns how many people it enrolled. */
  private int warmUp(Method method, @Nullable Pipeline fitted, Split split) {
    List<Person> people = Person.group(split.gallery()).stream().limit(WARMING_SIZE).toList();
    List<Sample> probes = split.probes().stream().limit(WARMING_SIZE).toList();
    Pipeline pipeline = fitted == null ? fit(method, people) : fitted;
    try (Gallery gallery = Enrolment.of(engine, pipeline, people).gallery()) {
      new Search<>(engine, gallery, Query.candidates(1, scoring != Scoring.SEARCH))
          .run(probes, Found::chunk, chunk -> {});
      return gallery.people();
    }
  }

  private Trial search(Result.Name name, Enrolled enrolled, Gallery gallery, Condition condition) {
    long start = System.nanoTime();
    Split split = enrolled.split;
    List<Sample> probes =
        split.probes().stream().map(probe -> condition.apply(probe, plan.seed())).toList();
    PairSampler sampler =
        new PairSampler(
            (long) probes.size() * gallery.people(), scoring == Scoring.ALL_PAIRS_WRITTEN);
    // One more than the ranks that count, to see whether the last of them is tied.
    int ranks = Math.max(LEAST_RANKS, files.top());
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
                digest.probes.forEach(probe -> results.add(settled(probe, enrolled.subjects)));
                if (digest.bins != null) {
                  bins.merge(digest.bins);
                }
                if (scores != null) {
                  scores.add(digest.probes, digest.tiles, enrolled.subjects);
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
        new Trial.Cost(enrolled.seconds, secondsSince(start), gallery.bytes()));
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

  private SplitResult measure(Result.Name name, Split split, Trial trial, double carried) {
    files.add(name, trial);
    return SplitResult.of(
        trial,
        resamplings.computeIfAbsent(split.set(), this::resampling),
        plan.breakdown(),
        carried);
  }

  private Resampling resampling(String set) {
    return new Resampling(
        plan.splits().stream()
            .filter(split -> split.set().equals(set))
            .flatMap(split -> Split.subjects(split.probes()).stream())
            .collect(Collectors.toSet()));
  }

  private static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
