package penumbra.job;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import penumbra.error.Names;
import penumbra.model.Directory;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.model.TaskRunner;
import penumbra.report.output.RunRecord;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Sample;
import penumbra.spark.Broadcasted;
import penumbra.spark.Engine;
import penumbra.spark.Rdd;
import penumbra.storage.Storage;

/**
 * What a front end gives every job. A job checks all that it can before it starts Spark.
 *
 * @param record what the run's {@code metrics.json} will hold
 * @param notes hears what the user should know
 * @param spark starts Spark, or lends a caller's context
 */
public record JobContext(
    Storage storage,
    Inputs inputs,
    FaceChoice faces,
    RunRecord record,
    Consumer<String> notes,
    Supplier<Engine> spark) {
  /** What a running cluster is not worth asking for, and what is not worth starting one for. */
  private static final long FEW_BYTES = 64 << 20;

  private static final long MOST_BYTES_WITHOUT_SPARK = 1 << 30;

  public Engine start() {
    return spark.get();
  }

  public void note(String text) {
    notes.accept(text);
  }

  /** Records how a run's gallery was trained, and how many people it has. */
  public void recordMethod(String name, String recipe, long seed, int people) {
    record.put("method", name);
    record.put("recipe", recipe);
    record.put("seed", seed);
    record.put("people", people);
  }

  public FramingDecision framing() {
    return new FramingDecision(this);
  }

  public Listing list(String source) {
    return record.timed("list", () -> inputs.list(source));
  }

  /** The current version of a model that has people. */
  public Model open(String folder) {
    Model model = record.timed("load", () -> ModelFolder.at(storage, folder).open());
    model.requirePeople();
    return model;
  }

  /** A source, with its ids spelt as the model's people are. */
  public Listing listFor(Model model, String source) {
    Listing listing = list(source);

    EnrolledIds ids = new EnrolledIds(model, inputs.options().ids());
    if (!ids.doubled().isEmpty()) {
      note(
          "Warning: enrolled under two spellings of one id: "
              + Names.some(ids.doubled())
              + ". Enrol them again, with the photos of both, to make them one.");
    }
    return listing.with(listing.samples().stream().map(ids::respelt).toList());
  }

  /** The same for samples that stay on the executors. Starts no job. */
  public Rdd<Sample> speltFor(Model model, Engine engine, Rdd<Sample> samples) {
    Broadcasted<EnrolledIds> ids = engine.broadcast(new EnrolledIds(model, inputs.options().ids()));
    return samples.map(sample -> ids.get().respelt(sample));
  }

  /**
   * Fails if too many images did, and otherwise says what was left out.
   *
   * @param lost the people left with no usable image
   */
  public void review(Accounting files, List<String> lost) {
    files.requireFailedAtMost(inputs.mostFailed());
    if (!files.unused().isEmpty()) {
      note(
          "Of %d files, %d were used, %d skipped and %d failed."
              .formatted(files.found(), files.used(), files.skipped(), files.failed()));
    }
    if (!lost.isEmpty()) {
      note("Warning: not enrolled, having no usable image: " + Names.some(lost));
    }
  }

  /** Has executors work on a model's files, unless the driver would be done sooner. */
  public TaskRunner runner(@Nullable Engine running) {
    return new TaskRunner() {
      @Override
      public <R> List<R> run(
          String activity, Directory directory, long bytes, List<FileTask<R>> tasks) {
        if (bytes <= (running == null ? MOST_BYTES_WITHOUT_SPARK : FEW_BYTES)) {
          return LOCAL.run(activity, directory, bytes, tasks);
        }
        if (running != null) {
          return running.run(activity, directory, tasks);
        }
        try (Engine engine = start()) {
          return engine.run(activity, directory, tasks);
        }
      }
    };
  }
}
