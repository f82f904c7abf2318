package penumbra.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.data.Listing;
import penumbra.data.Person;
import penumbra.data.Sample;
import penumbra.eval.Condition;
import penumbra.eval.Ledger;
import penumbra.eval.Measure;
import penumbra.eval.NamedRecipe;
import penumbra.eval.Plan;
import penumbra.eval.Resampling;
import penumbra.eval.Result;
import penumbra.eval.Split;
import penumbra.eval.SplitResult;
import penumbra.eval.Trial;
import penumbra.recipe.Pipeline;
import penumbra.report.RunRecord;
import penumbra.report.TrialFiles;

/**
 * Runs a plan: for each method and split it fits and enrols once, and then searches and measures
 * under each condition. Only measures outlive a trial.
 */
public final class Evaluation {
  private static final int WARMING_SIZE = 1000;

  private final Engine engine;
  private final Plan plan;
  private final Scoring scoring;
  private final Ledger ledger;
  private final RunRecord record;
  private final TrialFiles files;
  private final Map<String, Resampling> resamplings = new HashMap<>();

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
  public List<Result> run(Consumer<NamedRecipe> started) {
    // A scaling run times what a real search does, decoding included.
    if (plan.trials() > 1 && scoring.hasPairs()) {
      engine.keepDecodedPhotos();
    }
    if (plan.methods().stream().anyMatch(method -> method.recipe().learner().isPresent())) {
      readTraining();
    }
    List<Result> results = new ArrayList<>();
    for (NamedRecipe method : plan.methods()) {
      started.accept(method);
      results.addAll(run(method));
    }
    return results;
  }

  private List<Result> run(NamedRecipe method) {
    Pipeline fitted = plan.training().isEmpty() ? null : fit(method, Person.group(plan.training()));
    if (!scoring.hasPairs()) {
      record.timed("warm up", () -> warmUp(method, fitted, plan.splits().get(0)));
    }
    Map<Result.Name, Result.Builder> measured = new LinkedHashMap<>();
    Map<Condition, Double> developed = new HashMap<>();
    for (Split split : plan.splits()) {
      try (EnrolledSplit enrolled = enrol(method, fitted, split)) {

        for (Condition condition : plan.conditions()) {
          Result.Name name =
              new Result.Name(method.name(), Condition.join(split.set(), condition.name()));
          Trial trial =
              record.timed(
                  "score", () -> enrolled.search(name, condition, plan.seed(), files, ledger));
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

  private Pipeline fit(NamedRecipe method, List<Person> people) {
    return method.recipe().learner().isEmpty()
        ? new Pipeline(method.recipe(), null, plan.seed())
        : record.timed("fit", () -> Fitting.fit(engine, method.recipe(), people, plan.seed()));
  }

  private EnrolledSplit enrol(NamedRecipe method, @Nullable Pipeline fitted, Split split) {
    long start = System.nanoTime();
    List<Person> people = Person.group(split.gallery());
    Pipeline pipeline = fitted == null ? fit(method, people) : fitted;
    Enrolment enrolment = record.timed("enroll", () -> Enrolment.of(engine, pipeline, people));
    ledger.read(split.gallery(), enrolment.failures());
    ledger.lost().addAll(enrolment.lost());
    return new EnrolledSplit(
        engine, split, enrolment.gallery(), RunRecord.secondsSince(start), scoring);
  }

  /** Or the smallest gallery would seem the slowest. Returns how many people it enrolled. */
  private int warmUp(NamedRecipe method, @Nullable Pipeline fitted, Split split) {
    List<Person> people = Person.group(split.gallery()).stream().limit(WARMING_SIZE).toList();
    List<Sample> probes = split.probes().stream().limit(WARMING_SIZE).toList();
    Pipeline pipeline = fitted == null ? fit(method, people) : fitted;
    try (Gallery gallery = Enrolment.of(engine, pipeline, people).gallery()) {
      new Search<>(engine, gallery, Query.candidates(1, scoring != Scoring.SEARCH))
          .run(probes, Found::chunk, chunk -> {});
      return gallery.people();
    }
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
}
