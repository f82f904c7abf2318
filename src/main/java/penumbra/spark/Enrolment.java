package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import penumbra.data.Accounting;
import penumbra.data.Person;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.match.Scorer;
import penumbra.match.Template;
import penumbra.recipe.Pipeline;

/**
 * Trains everybody in parallel. A task gets people's paths, and decodes, relights and trains, so no
 * pixel crosses a shuffle.
 *
 * @param failures the images that could not be read
 * @param lost the people left with no image
 */
public record Enrolment(Gallery gallery, List<Unused> failures, List<String> lost) {
  private static final int PEOPLE_A_BATCH = 64;

  /** A task's result must stay under Kryo's default buffer of 64 MB. */
  private static final long COLLECTED_BYTES_A_TASK = 16 << 20;

  private static final long SHARDED_BYTES_A_TASK = 256 << 20;

  /** Neighbours within one block, not yet trained. */
  private record Pending(int block, List<Person> people) implements Serializable {}

  /** What became of them. */
  private record Trained(Batch batch, List<Unused> failures, List<String> lost)
      implements Serializable {}

  private record Summary(int people, long bytes, List<Unused> failures, List<String> lost)
      implements Serializable {}

  /** Enrols people who are sorted by id. Close the gallery to free its memory. */
  public static Enrolment of(Engine engine, Pipeline pipeline, List<Person> people) {
    long bytes = Footprint.ofGallery(pipeline, people);
    boolean sharded = Gallery.needsShards(engine, pipeline, people.size(), bytes);
    List<List<Pending>> tasks =
        sharded ? wholeBlocks(engine, people, bytes) : evenShares(engine, people, bytes);
    JavaRDD<Parcel<Pending>> pending =
        engine
            .spread(tasks, tasks.size())
            .flatMap(task -> task.open().stream().map(Parcel::new).iterator());
    Photos photos = engine.photos();
    Broadcast<Parcel<Pipeline>> shared = engine.broadcast(pipeline);
    JavaRDD<Parcel<Trained>> trained =
        Engine.map(pending, few -> train(shared.value().open(), photos, few));
    if (!sharded) {
      List<Trained> all = engine.collect("Enrolling", trained);
      Summary total = total(all.stream().map(Enrolment::summary).toList());
      List<Batch> batches = all.stream().map(Trained::batch).toList();
      return new Enrolment(
          Gallery.broadcast(engine, pipeline, batches), total.failures, total.lost);
    }
    trained.persist(StorageLevel.MEMORY_AND_DISK());
    Summary total = total(engine.collect("Enrolling", Engine.map(trained, Enrolment::summary)));
    Gallery gallery =
        new Gallery.Sharded(
            pipeline,
            total.people,
            total.bytes,
            Engine.map(trained, Trained::batch),
            () -> trained.unpersist(false));
    return new Enrolment(gallery, total.failures, total.lost);
  }

  /** One task's work on a few people. */
  private static Trained train(Pipeline pipeline, Photos photos, Pending pending) {
    List<Template> templates = new ArrayList<>();
    List<Unused> failures = new ArrayList<>();
    List<String> lost = new ArrayList<>();
    try (Photos.Reader reader = photos.open()) {
      for (Person person : pending.people) {
        ReadablePhotos images = new ReadablePhotos(person, reader, failures);
        if (images.hasNext()) {
          templates.add(pipeline.enroll(person.subject(), images));
        } else {
          lost.add(person.subject());
        }
      }
    }
    return new Trained(new Batch(pending.block, templates), failures, lost);
  }

  private static List<List<Pending>> evenShares(Engine engine, List<Person> people, long bytes) {
    int count = engine.partitionsFor(people.size(), bytes / COLLECTED_BYTES_A_TASK);
    return inBatches(Runs.balanced(people, count, person -> person.photos().size()));
  }

  private static List<List<Pending>> wholeBlocks(Engine engine, List<Person> people, long bytes) {
    List<List<Person>> blocks = Runs.ofLength(people, Scorer.BLOCK);
    int count = engine.partitionsFor(blocks.size(), bytes / SHARDED_BYTES_A_TASK);
    return inBatches(
        Runs.balanced(blocks, count, Person::photoCount).stream()
            .map(run -> run.stream().flatMap(List::stream).toList())
            .toList());
  }

  private static List<List<Pending>> inBatches(List<List<Person>> shares) {
    List<List<Pending>> tasks = new ArrayList<>();
    int place = 0;
    for (List<Person> share : shares) {
      List<Pending> task = new ArrayList<>();
      for (Person person : share) {
        if (task.isEmpty() || place % PEOPLE_A_BATCH == 0) {
          task.add(new Pending(place / Scorer.BLOCK, new ArrayList<>()));
        }
        task.get(task.size() - 1).people.add(person);
        place++;
      }
      tasks.add(task);
    }
    return tasks;
  }

  private static Summary summary(Trained trained) {
    Batch batch = trained.batch;
    return new Summary(batch.templates().size(), batch.bytes(), trained.failures, trained.lost);
  }

  private static Summary total(List<Summary> parts) {
    Summary total =
        new Summary(
            parts.stream().mapToInt(Summary::people).sum(),
            parts.stream().mapToLong(Summary::bytes).sum(),
            parts.stream().flatMap(part -> part.failures.stream()).toList(),
            parts.stream().flatMap(part -> part.lost.stream()).toList());
    if (total.people == 0) {
      throw nothingReadable(total.failures);
    }
    return total;
  }

  static InputException nothingReadable(List<Unused> failures) {
    return new InputException(
        failures.isEmpty()
            ? "The gallery is empty. Give at least one labelled image."
            : "No image of the gallery could be read. "
                + Accounting.example(failures)
                + " The command 'inspect' lists them all.");
  }
}
