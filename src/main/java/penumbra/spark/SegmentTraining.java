package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;
import org.apache.spark.broadcast.Broadcast;
import penumbra.data.Person;
import penumbra.data.Unused;
import penumbra.model.Change;
import penumbra.model.Directory;
import penumbra.model.Model;
import penumbra.model.Segment;
import penumbra.model.SegmentWriter;
import penumbra.recipe.Pipeline;

/**
 * Trains people into a model's segments. A task holds one template at a time and writes it where it
 * will stay, so none reaches the driver.
 *
 * @param failures the images that could not be read
 * @param lost the people left with no image
 */
record SegmentTraining(List<Segment> segments, List<Unused> failures, List<String> lost)
    implements Serializable {
  /** The most work that an interruption wastes on each core. */
  private static final int PHOTOS_A_SEGMENT = 2000;

  /** Trains people who are sorted by id. */
  static SegmentTraining run(
      Engine engine, Change change, List<Person> people, Predicate<Person> shapedSpace) {
    SegmentTraining total = empty();
    if (people.isEmpty()) {
      return total;
    }
    Model base = change.base();
    long photoCount = Person.photoCount(people);
    long bytes = Footprint.ofGallery(base.pipeline(), people);
    long least = 1 + Math.max(photoCount / PHOTOS_A_SEGMENT, bytes / SegmentWriter.ENOUGH_BYTES);
    int tasks = engine.partitionsFor(people.size(), least);
    Set<String> shaped =
        people.stream().filter(shapedSpace).map(Person::subject).collect(Collectors.toSet());
    List<List<Person>> shares =
        Runs.balanced(
            people,
            (int) Math.min(people.size(), Math.max(tasks, least)),
            person -> person.photos().size());

    Photos photos = engine.photos();
    Broadcast<Parcel<Pipeline>> pipeline = engine.broadcast(base.pipeline());
    Path folder = base.directory().path();
    SegmentWriter.Stamp stamp = change.stamp();
    List<SegmentTraining> parts =
        engine.collect(
            "Enrolling",
            Engine.map(
                engine.deal(shares, Math.min(tasks, shares.size())),
                share -> train(pipeline.value().open(), photos, folder, stamp, share, shaped)));
    for (SegmentTraining part : parts) {
      total.segments.addAll(part.segments);
      total.failures.addAll(part.failures);
      total.lost.addAll(part.lost);
    }
    return total;
  }

  private static SegmentTraining train(
      Pipeline pipeline,
      Photos photos,
      Path folder,
      SegmentWriter.Stamp stamp,
      List<Person> share,
      Set<String> shapedSpace) {
    SegmentTraining done = empty();
    try (Photos.Reader reader = photos.open();
        SegmentWriter writer = new SegmentWriter(Directory.at(photos.storage(), folder), stamp)) {
      for (Person person : share) {
        String subject = person.subject();
        ReadablePhotos images = new ReadablePhotos(person, reader, done.failures);
        if (images.hasNext()) {
          writer.add(pipeline.enroll(subject, images), shapedSpace.contains(subject));
        } else {
          done.lost.add(subject);
        }
      }
      writer.finish().ifPresent(done.segments::add);
    }
    return done;
  }

  private static SegmentTraining empty() {
    return new SegmentTraining(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }
}
