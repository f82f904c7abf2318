package penumbra.spark;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import penumbra.match.Scorer;
import penumbra.match.Template;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;
import penumbra.search.Shard;
import penumbra.search.WholeGallery;
import penumbra.source.Person;

/**
 * Where the people of a gallery that is not stored are trained, and where their templates then go.
 *
 * @param shares one a task, in order of id; whole blocks if the gallery is sharded
 */
public record GalleryLayout(
    Engine engine, Pipeline pipeline, boolean sharded, List<List<Person>> shares) {
  /** A task's result must stay under Kryo's default buffer of 64 MB. */
  private static final long COLLECTED_BYTES_A_TASK = 16 << 20;

  private static final String ACTIVITY = "Enrolling";

  /** A gallery, which frees its memory when it is closed, and how its training went. */
  public record Enrolled(Gallery gallery, Training.Summary summary) {}

  /** For people who are sorted by id. */
  public static GalleryLayout of(PhotoReading photos, Pipeline pipeline, List<Person> people) {
    Engine engine = photos.engine();
    long bytes = photos.footprint().ofGallery(pipeline, people);
    if (!Gallery.needsShards(engine, pipeline, people.size(), bytes)) {
      return new GalleryLayout(
          engine,
          pipeline,
          false,
          Partitioning.ofPeople(engine, people, bytes / COLLECTED_BYTES_A_TASK));
    }
    List<List<Person>> blocks = Partitioning.ofLength(people, Scorer.BLOCK);
    int tasks = engine.partitionsFor(blocks.size(), bytes / Gallery.BYTES_A_TASK);
    return new GalleryLayout(
        engine,
        pipeline,
        true,
        Partitioning.balanced(blocks, tasks, Person::photoCount).stream()
            .map(share -> share.stream().flatMap(List::stream).toList())
            .toList());
  }

  /** All the stages at once. */
  public static Enrolled enroll(PhotoReading photos, Pipeline pipeline, List<Person> people) {
    GalleryLayout layout = of(photos, pipeline, people);
    Training training = new Training(photos, pipeline);
    return layout.broadcastOrShard(training.train(training.relight(layout.shares)));
  }

  /** Runs the training, and broadcasts the templates if they are few, or else leaves them there. */
  public Enrolled broadcastOrShard(Rdd<Training.Trained> trained) {
    Recipe recipe = pipeline.recipe();
    if (!sharded) {
      List<Training.Trained> all = trained.collect(ACTIVITY);
      Training.Summary summary = checked(all.stream().map(Training.Summary::of).toList());
      Broadcasted<WholeGallery> whole =
          engine.broadcast(new WholeGallery(recipe, templates(all.iterator())));
      return new Enrolled(new Gallery.Broadcast(pipeline, summary.people(), whole), summary);
    }
    trained.persist();
    Training.Summary summary =
        checked(
            trained
                .mapPartitions(own ->
                    Stream.of(
                        Training.Summary.sum(Rdd.stream(own).map(Training.Summary::of).toList())))
                .collect(ACTIVITY));
    Rdd<List<Template>> shards =
        trained.mapPartitions(own -> Shard.cut(recipe.matcher(), templates(own)));
    return new Enrolled(
        new Gallery.Sharded(pipeline, summary.people(), shards, trained::unpersist), summary);
  }

  private static Iterator<Optional<Template>> templates(Iterator<Training.Trained> people) {
    return Rdd.stream(people).map(person -> Optional.ofNullable(person.template())).iterator();
  }

  private static Training.Summary checked(List<Training.Summary> parts) {
    Training.Summary summary = Training.Summary.sum(parts);
    if (summary.people() == 0) {
      throw Training.nothingReadable(summary.failures());
    }
    return summary;
  }
}
