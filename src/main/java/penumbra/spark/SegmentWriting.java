package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import penumbra.match.Template;
import penumbra.model.Change;
import penumbra.model.Directory;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Records;
import penumbra.model.Segment;
import penumbra.model.SegmentWriter;
import penumbra.recipe.Pipeline;
import penumbra.source.Person;
import penumbra.storage.Storage;

/**
 * Trains people into a model's segments. A task holds one template at a time and writes it where it
 * will stay, so none reaches the driver.
 */
public record SegmentWriting(List<Segment> segments, Training.Summary summary)
    implements Serializable {
  /** The most work that an interruption wastes on each core. */
  private static final int PHOTOS_A_SEGMENT = 2000;

  /**
   * Leaves the commit to the caller.
   *
   * @param people sorted by id
   * @param extended the entries of those of them whose new photos are added to their templates
   * @param shapedSpace those of them on whom the model's feature space was fitted
   */
  public static SegmentWriting run(
      PhotoReading photos,
      Change change,
      List<Person> people,
      List<Entry> extended,
      Set<String> shapedSpace) {
    Engine engine = photos.engine();
    Pipeline pipeline = change.base().pipeline();
    long least =
        1
            + Math.max(
                Person.photoCount(people) / PHOTOS_A_SEGMENT,
                photos.footprint().ofGallery(pipeline, people) / SegmentWriter.ENOUGH_BYTES);
    Broadcasted<Storage> storage = engine.sharedStorage();
    Broadcasted<Set<String>> shaped = engine.broadcast(shapedSpace);
    Path folder = change.base().directory().path();
    SegmentWriter.Stamp stamp = change.stamp();
    Broadcasted<Map<String, Entry>> entries =
        engine.broadcast(
            extended.stream().collect(Collectors.toMap(Entry::subject, person -> person)));
    Rdd.Task<String, Optional<Template>> earlier =
        subject ->
            Optional.ofNullable(entries.get().get(subject))
                .map(entry ->
                    new Records(Directory.at(storage.get(), folder))
                        .templates(Extent.covering(List.of(entry)))
                        .get(0));
    Training training = new Training(photos, pipeline);
    List<SegmentWriting> parts =
        training
            .train(training.relight(Partitioning.ofPeople(engine, people, least)), earlier)
            .mapPartitions(own ->
                Stream.generate(() -> own)
                    .takeWhile(Iterator::hasNext)
                    .map(rest ->
                        write(Directory.at(storage.get(), folder), stamp, rest, shaped.get())))
            .collect("Enrolling");
    return new SegmentWriting(
        parts.stream().flatMap(part -> part.segments.stream()).toList(),
        Training.Summary.sum(parts.stream().map(SegmentWriting::summary).toList()));
  }

  /** Writes one segment. It may be well over the usual size, so that a share is seldom split. */
  private static SegmentWriting write(
      Directory directory,
      SegmentWriter.Stamp stamp,
      Iterator<Training.Trained> people,
      Set<String> shaped) {
    List<Training.Summary> done = new ArrayList<>();
    try (SegmentWriter writer = new SegmentWriter(directory, stamp)) {
      for (long bytes = 0, photos = 0;
          bytes < 1.25 * SegmentWriter.ENOUGH_BYTES
              && photos < 1.25 * PHOTOS_A_SEGMENT
              && people.hasNext(); ) {
        Training.Trained person = people.next();
        done.add(Training.Summary.of(person));
        Template template = person.template();
        if (template != null) {
          writer.add(template, shaped.contains(person.subject()));
          bytes += template.data().length;
          photos += template.photos().length;
        }
      }
      return new SegmentWriting(writer.finish().stream().toList(), Training.Summary.sum(done));
    }
  }
}
