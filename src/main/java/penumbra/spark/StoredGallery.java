package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import penumbra.match.Scorer;
import penumbra.model.Directory;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.Records;

/**
 * Makes a stored model searchable. The driver cuts the people into blocks from the indexes alone,
 * so the blocks do not depend on how the model grew; tasks read theirs straight from the segments.
 */
public final class StoredGallery {
  private static final long BYTES_A_TASK = 256 << 20;

  private record Block(int number, List<Extent> extents) implements Serializable {
    Batch read(Directory directory) {
      return new Batch(number, new Records(directory).templates(extents));
    }
  }

  private StoredGallery() {}

  public static Gallery of(Engine engine, Model model) {
    model.requirePeople();
    return of(engine, model, model.people());
  }

  /** Of at least one of the model's people, in order. */
  static Gallery of(Engine engine, Model model, List<Entry> people) {
    List<Block> blocks = new ArrayList<>();
    for (List<Entry> run : Runs.ofLength(people, Scorer.BLOCK)) {
      blocks.add(new Block(blocks.size(), Extent.covering(run)));
    }
    long bytes = Extent.bytes(people);
    if (!Gallery.needsShards(engine, model.pipeline(), people.size(), bytes)) {
      return Gallery.broadcast(
          engine,
          model.pipeline(),
          blocks.stream().map(block -> block.read(model.directory())).toList());
    }
    Photos photos = engine.photos();
    Path folder = model.directory().path();
    JavaRDD<Parcel<Batch>> batches =
        Engine.map(
            engine.spread(blocks, engine.partitionsFor(blocks.size(), bytes / BYTES_A_TASK)),
            block -> block.read(Directory.at(photos.storage(), folder)));
    return new Gallery.Sharded(model.pipeline(), people.size(), bytes, batches, () -> {});
  }
}
