package penumbra.job.enrolment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import penumbra.error.Names;
import penumbra.face.Framing;
import penumbra.job.FramingDecision;
import penumbra.job.JobContext;
import penumbra.job.MethodChoice;
import penumbra.model.Change;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.model.Segment;
import penumbra.model.TaskRunner;
import penumbra.search.Calibration;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Person;
import penumbra.source.Unused;
import penumbra.spark.Engine;
import penumbra.spark.Fitting;
import penumbra.spark.Gallery;
import penumbra.spark.PhotoReading;
import penumbra.spark.SegmentWriting;
import penumbra.spark.Training;

/** Creates a model, or adds a gallery's people to it, training only those who need it. */
public record Enroll(String model, String gallery, MethodChoice method, EarlierPhotos earlier) {
  private static final int MOST_FAILURES_SHOWN = 10;

  /**
   * What the enrolment did.
   *
   * @param added how many are new
   * @param updated how many were enrolled before, from other photos
   * @param unchanged how many were enrolled before, from the same photos
   * @param resumed how many of the added and updated an interrupted run had already trained
   * @param lost the people with no readable image; any who were enrolled stay as they were
   * @param people how many the model has now
   */
  public record Result(
      int added,
      int updated,
      int unchanged,
      int resumed,
      List<Unused> failures,
      List<String> lost,
      int people,
      String folder) {}

  public Result run(JobContext context) {
    // Refuses unlabelled photos before a folder is made.
    context.list(gallery).people();
    ModelFolder folder = ModelFolder.at(context.storage(), model);
    Optional<Model> existing = folder.openOrPrepare();
    existing.ifPresent(method::requireThatOf);
    Listing listing =
        existing.map(base -> context.listFor(base, gallery)).orElseGet(() -> context.list(gallery));
    List<Person> people = listing.people();
    FramingDecision decision = context.framing();
    Framing decided =
        existing
            .map(base -> decision.ofModel(base, listing.samples(), gallery))
            .orElseGet(() ->
                decision.ofGallery(listing.samples(), List.of(method.recipe(context, listing))));
    // While Spark starts, so that crops are enrolled no slower for it. A new thread, unlike a
    // pool's, inherits the caller's class loader, job group and scheduler pool.
    CompletableFuture<Framing> measured =
        CompletableFuture.supplyAsync(
            () -> existing.isPresent() ? decided : decision.measured(decided, listing.samples()),
            task -> new Thread(task, "framing").start());
    try (Engine engine = context.start()) {
      Framing framing = measured.join();
      PhotoReading photos = context.inputs().photos(engine, framing);
      Model base =
          existing.orElseGet(() ->
              Model.blank(
                  folder,
                  Fitting.fit(
                      photos, method.recipe(context, listing), people, method.seedOrDefault()),
                  framing));
      return Change.apply(base, change -> enroll(context, photos, change, listing, people));
    }
  }

  private Result enroll(
      JobContext context,
      PhotoReading photos,
      Change change,
      Listing listing,
      List<Person> people) {
    Model base = change.base();
    TaskRunner runner = context.runner(photos.engine());
    PhotoComparison comparison =
        new PhotoComparison(photos, base, change.leftovers(runner), people, earlier);
    List<Person> due = comparison.due();
    List<Segment> segments = new ArrayList<>(comparison.adopted());
    List<Unused> failures = new ArrayList<>(comparison.failures());
    List<String> lost = new ArrayList<>(comparison.lost());
    int trained = 0;
    if (!due.isEmpty()) {
      requireRoom(
          photos.engine(),
          base,
          due.stream().map(Person::subject).toList(),
          photos.footprint().ofGallery(base.pipeline(), due));
      SegmentWriting written =
          SegmentWriting.run(photos, change, due, comparison.extended(), shapedSpace(base, due));
      segments.addAll(written.segments());
      failures.addAll(0, written.summary().failures());
      lost.addAll(0, written.summary().lost());
      trained = written.summary().people();
    }
    if (lost.size() == people.size()) {
      throw Training.nothingReadable(failures);
    }

    List<Entry> arrived = change.add(segments);
    List<Entry> replaced = comparison.replacedBy(arrived);
    replaced.forEach(change::remove);
    review(context, base, Accounting.of(List.of(listing), failures), failures, lost);
    if (!arrived.isEmpty()) {
      requireRoom(
          photos.engine(),
          base,
          arrived.stream().map(Entry::subject).toList(),
          Extent.bytes(arrived));
      change.commit(runner);
      warnOfThresholds(context, base);
    }
    int updated =
        (int) arrived.stream().filter(person -> base.placeOf(person.subject()) >= 0).count();
    return new Result(
        arrived.size() - updated,
        updated,
        people.size() - arrived.size() - lost.size(),
        arrived.size() - trained,
        failures,
        lost,
        base.people().size() + arrived.size() - replaced.size(),
        base.directory().show());
  }

  /** Those of the people on whom the model's feature space is or was fitted. */
  private static Set<String> shapedSpace(Model base, List<Person> people) {
    boolean fittedNow = base.commit().version() == 0 && base.pipeline().space() != null;
    return people.stream()
        .map(Person::subject)
        .filter(id -> fittedNow || base.find(id).filter(Entry::shapedSpace).isPresent())
        .collect(Collectors.toSet());
  }

  /** Refuses a model that its joint matcher could never search. */
  private static void requireRoom(Engine engine, Model base, List<String> coming, long theirBytes) {
    Set<String> ids = new HashSet<>(coming);
    List<Entry> kept = base.people().stream().filter(old -> !ids.contains(old.subject())).toList();
    Gallery.needsShards(
        engine, base.pipeline(), kept.size() + coming.size(), Extent.bytes(kept) + theirBytes);
  }

  /** There is no output folder to list the failures in. */
  private static void review(
      JobContext context, Model base, Accounting files, List<Unused> failures, List<String> lost) {
    context.review(files, lost.stream().filter(id -> base.placeOf(id) < 0).toList());
    failures.stream()
        .limit(MOST_FAILURES_SHOWN)
        .forEach(file -> context.note("Failed: " + file.path() + ": " + file.reason()));
    if (failures.size() > MOST_FAILURES_SHOWN) {
      context.note("The command 'inspect' lists all that failed.");
    }
    List<String> kept = lost.stream().filter(id -> base.placeOf(id) >= 0).toList();
    if (!kept.isEmpty()) {
      context.note("Warning: left as they were, having no usable image: " + Names.some(kept));
    }
  }

  /** Of those that no longer hold after a change. */
  static void warnOfThresholds(JobContext context, Model before) {
    if (!before.commit().thresholds().isEmpty()) {
      Model after = before.folder().open();
      for (Calibration.Use use : Calibration.Use.values()) {
        if (after.threshold(use).filter(stored -> !stored.holds()).isPresent()) {
          context.note(
              "Warning: the model has outgrown its "
                  + use.ratio
                  + " threshold. Run 'calibrate' again.");
        }
      }
    }
  }
}
