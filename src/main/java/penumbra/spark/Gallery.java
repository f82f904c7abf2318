package penumbra.spark;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import penumbra.match.JointMatcher;
import penumbra.match.Scorer;
import penumbra.match.Template;
import penumbra.model.Directory;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.Records;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;
import penumbra.search.Shard;
import penumbra.search.WholeGallery;
import penumbra.storage.Storage;

/** Enrolled people, where a search can reach them. Both kinds give the same results. */
public sealed interface Gallery extends AutoCloseable {
  /** The setting for the size from which a gallery is better left sharded; 0 means always. */
  String SHARD_ABOVE = "spark.penumbra.shardAbove";

  long BYTES_A_TASK = 256 << 20;

  Pipeline pipeline();

  int people();

  @Override
  void close();

  /** Whole on every executor, so that probes are scored where they are decoded. */
  record Broadcast(Pipeline pipeline, int people, Broadcasted<WholeGallery> whole)
      implements Gallery {
    @Override
    public void close() {
      whole.destroy();
    }
  }

  /** Left distributed, so that probes travel to it. */
  record Sharded(Pipeline pipeline, int people, Rdd<List<Template>> shards, Runnable release)
      implements Gallery {
    @Override
    public void close() {
      release.run();
    }
  }

  /**
   * Of at least one of a model's people, in order. The driver cuts them into blocks from the
   * indexes alone, so the blocks do not depend on how the model grew.
   */
  static Gallery stored(Engine engine, Model model, List<Entry> people) {
    Pipeline pipeline = model.pipeline();
    List<List<Extent>> blocks =
        Partitioning.ofLength(people, Scorer.BLOCK).stream().map(Extent::covering).toList();
    long bytes = Extent.bytes(people);
    if (!needsShards(engine, pipeline, people.size(), bytes)) {
      Iterator<Optional<Template>> templates = read(model.directory(), blocks.iterator());
      return new Broadcast(
          pipeline,
          people.size(),
          engine.broadcast(new WholeGallery(pipeline.recipe(), templates)));
    }
    Broadcasted<Storage> storage = engine.sharedStorage();
    Path folder = model.directory().path();
    Recipe recipe = pipeline.recipe();
    return new Sharded(
        pipeline,
        people.size(),
        engine
            .spread(blocks, engine.partitionsFor(blocks.size(), bytes / BYTES_A_TASK))
            .mapPartitions(
                own -> Shard.cut(recipe.matcher(), read(Directory.at(storage.get(), folder), own))),
        () -> {});
  }

  /**
   * Whether a gallery is too large to broadcast, or large enough to keep every core busy where it
   * lies. Refuses one that is too large for a joint matcher.
   */
  static boolean needsShards(Engine engine, Pipeline pipeline, int people, long bytes) {
    long broadcastable = Math.min(512 << 20, engine.heapBytes() / 8);
    if (pipeline.matcher() instanceof JointMatcher joint) {
      joint.requireRoom(people, bytes, broadcastable);
      return false;
    }
    long least = engine.bytesSetting(SHARD_ABOVE, "64m");
    return bytes > broadcastable
        || (bytes > least && (least == 0 || people > Scorer.BLOCK * (engine.slots() + 1L)));
  }

  /** A block at a time. */
  private static Iterator<Optional<Template>> read(
      Directory directory, Iterator<List<Extent>> blocks) {
    Records records = new Records(directory);
    return Rdd.stream(blocks)
        .flatMap(block -> records.templates(block).stream().map(Optional::of))
        .iterator();
  }
}
