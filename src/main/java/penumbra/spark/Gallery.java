package penumbra.spark;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import penumbra.match.JointMatcher;
import penumbra.match.Scorer;
import penumbra.recipe.Pipeline;

/** Enrolled people, where a search can reach them. Both kinds give the same results. */
public sealed interface Gallery extends AutoCloseable {
  /** The setting for the size from which a gallery is better left sharded; 0 means always. */
  String SHARD_ABOVE = "spark.penumbra.shardAbove";

  Pipeline pipeline();

  int people();

  /** The size of all templates. */
  long bytes();

  @Override
  void close();

  /** Whole on every executor, so that probes are scored where they are decoded. */
  record Replicated(Pipeline pipeline, int people, long bytes, Broadcast<Parcel<Replica>> replica)
      implements Gallery {
    @Override
    public void close() {
      replica.destroy(false);
    }
  }

  /**
   * Left distributed, so that probes travel to it.
   *
   * @param batches in order of id, with no block cut between two partitions
   */
  record Sharded(
      Pipeline pipeline, int people, long bytes, JavaRDD<Parcel<Batch>> batches, Runnable release)
      implements Gallery {
    @Override
    public void close() {
      release.run();
    }
  }

  /** From batches in order of id. */
  static Gallery broadcast(Engine engine, Pipeline pipeline, List<Batch> batches) {
    return new Replicated(
        pipeline,
        batches.stream().mapToInt(batch -> batch.templates().size()).sum(),
        batches.stream().mapToLong(Batch::bytes).sum(),
        engine.broadcast(new Replica(pipeline.recipe(), batches)));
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
    long least = engine.context().getConf().getSizeAsBytes(SHARD_ABOVE, "64m");
    return bytes > broadcastable
        || (bytes > least && (least == 0 || people > Scorer.BLOCK * (engine.slots() + 1L)));
  }
}
