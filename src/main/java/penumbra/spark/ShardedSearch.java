package penumbra.spark;

import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import penumbra.match.Template;
import penumbra.recipe.Recipe;
import penumbra.search.ChunkResult;
import penumbra.search.Floors;
import penumbra.search.PartialResult;
import penumbra.search.ProbeChunk;
import penumbra.search.Query;
import penumbra.search.Shard;

/**
 * Searches a gallery where it lies. Probes travel to it in waves, each shard keeps its best people
 * for each probe, and only those lists are shuffled and merged.
 */
record ShardedSearch<T>(Engine engine, Gallery.Sharded gallery, Query<T> query) {
  private static final long MOST_BYTES_A_WAVE = 256 << 20;

  /** A caller's partitions may be tiny, and every wave prepares every shard again. */
  private static final int PARTITIONS_A_WAVE = 64;

  /** Tasks do not share a wave that came through a shuffle. */
  private static final int TASKS_A_JVM = 4;

  /** Chunks of probes that travel together, and what this JVM has found for them so far. */
  private static final class Wave<T> implements Serializable {
    private static final long serialVersionUID = 1;

    private final Recipe recipe;
    private final Query<T> query;
    private final List<ProbeChunk> chunks;
    private transient @Nullable List<Floors> floors;

    Wave(Recipe recipe, Query<T> query, List<ProbeChunk> chunks) {
      this.recipe = recipe;
      this.query = query;
      this.chunks = chunks;
    }

    List<PartialResult<T>> score(List<Template> templates) {
      Shard shard = Shard.of(recipe.matcher(), templates);
      return IntStream.range(0, chunks.size())
          .mapToObj(
              i ->
                  new PartialResult<>(chunks.get(i), query)
                      .add(chunks.get(i), shard, floors().get(i)))
          .toList();
    }

    /** The chunks are numbered without a gap. */
    ChunkResult<T> finish(PartialResult<T> result) {
      return result.finish(
          chunks.get((int) (result.index() - chunks.get(0).index())), recipe.matcher());
    }

    private synchronized List<Floors> floors() {
      if (floors == null) {
        floors = chunks.stream().map(chunk -> new Floors(chunk, query)).toList();
      }
      return floors;
    }
  }

  /** Broadcasts each wave from the driver, and hands over its results, which are in order. */
  void inWaves(Rdd<ProbeChunk> probes, long probeBytes, Consumer<Rdd<ChunkResult<T>>> consumer) {
    long waves = 1 + probeBytes / waveBytes();
    Engine.inWaves(
        "Reading probes",
        probes,
        (int) ((probes.partitions() + waves - 1) / waves),
        chunks -> {
          Broadcasted<Wave<T>> wave =
              engine.broadcast(new Wave<>(gallery.pipeline().recipe(), query, chunks));
          long first = chunks.get(0).index();
          consumer.accept(
              gallery
                  .shards()
                  .flatMap(shard -> wave.get().score(shard))
                  .reduceByKey(
                      result -> result.index() - first, chunks.size(), PartialResult::merge)
                  .map(result -> wave.get().finish(result)));
          wave.destroy();
        });
  }

  /** Brings the waves to the shards through a shuffle, which the driver has no part in. */
  Rdd<ChunkResult<T>> lazily(Rdd<ProbeChunk> probes, long chunkBytes) {
    Recipe recipe = gallery.pipeline().recipe();
    Query<T> asked = query;
    int length = (int) Math.max(1, waveBytes() / TASKS_A_JVM / chunkBytes);
    int partitions = Math.max(1, probes.partitions());
    Rdd<ProbeChunk> gathered =
        probes.sortByKey(ProbeChunk::index, 1 + partitions / PARTITIONS_A_WAVE);
    Rdd<PartialResult<T>> results =
        gathered
            .mapPartitions(
                own ->
                    Partitioning.ofLength(own, length)
                        .map(chunks -> new Wave<>(recipe, asked, chunks)))
            .cartesian(gallery.shards(), Wave::score)
            .reduceByKey(PartialResult::index, partitions, PartialResult::merge);
    // Sorted alike, each result meets the labels of its chunk.
    return results
        .sortByKey(PartialResult::index, partitions)
        .zipPartitions(
            gathered.map(ProbeChunk::withoutProbes).sortByKey(ProbeChunk::index, partitions),
            (merged, chunks) ->
                Rdd.stream(merged).map(result -> result.finish(chunks.next(), recipe.matcher())));
  }

  private long waveBytes() {
    return Math.min(MOST_BYTES_A_WAVE, engine.heapBytes() / 8);
  }
}
