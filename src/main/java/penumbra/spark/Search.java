package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.spark.TaskContext;
import penumbra.recipe.Pipeline;
import penumbra.search.ChunkResult;
import penumbra.search.ProbeChunk;
import penumbra.search.Query;
import penumbra.search.WholeGallery;
import penumbra.source.FaceReader;
import penumbra.source.Sample;

/**
 * The stage that scores probes against a gallery, a chunk at a time. A broadcast gallery is
 * searched where the probes are decoded, and a sharded one where it lies. No score matrix leaves
 * its task.
 */
public final class Search<T> {
  private static final int MOST_PROBES_A_CHUNK = 2048;
  private static final int LEAST_PROBES_A_CHUNK = 32;
  private static final int CHUNKS_OF_A_SMALL_JOB = 16;
  static final long MOST_BYTES_A_CHUNK = 16 << 20;
  private static final int BYTES_A_CANDIDATE = 256;

  private final PhotoReading photos;
  private final Engine engine;
  private final Gallery gallery;
  private final Query<T> query;
  private final long bytesAProbe;

  private record Chunk(long index, List<Sample> samples) implements Serializable {}

  public Search(PhotoReading photos, Gallery gallery, Query<T> query) {
    this.photos = photos;
    engine = photos.engine();
    this.gallery = gallery;
    this.query = query.among(gallery.people());
    bytesAProbe =
        photos.footprint().ofProbe(gallery.pipeline())
            + (long) BYTES_A_CANDIDATE
                * Math.max(10, this.query.searched(gallery.pipeline().recipe()));
  }

  /**
   * Searches for probes that the driver has listed.
   *
   * @param digest makes what the driver needs of a chunk's result, on an executor
   * @param consumer gets each digest on the driver, in the order of the probes
   */
  public <R> void run(
      List<Sample> probes, Rdd.Task<ChunkResult<T>, R> digest, Consumer<R> consumer) {
    List<Chunk> chunks = new ArrayList<>();
    Partitioning.ofLength(probes, chunkLength(probes.size()))
        .forEach(samples -> chunks.add(new Chunk(chunks.size(), samples)));
    // A wave holds whole tasks, so few partitions would make it outgrow the driver.
    int tasks =
        gallery instanceof Gallery.Sharded
            ? chunks.size()
            : engine.partitionsFor(chunks.size(), chunks.size());
    List<List<Chunk>> shares = Partitioning.balanced(chunks, tasks, chunk -> 1);
    Rdd<ProbeChunk> described = photos.read(shares, Chunk::samples, describe());
    Consumer<Rdd<ChunkResult<T>>> aggregate =
        results -> engine.stream("Scoring", results.map(digest), consumer);
    if (gallery instanceof Gallery.Sharded sharded) {
      new ShardedSearch<>(engine, sharded, query)
          .inWaves(described, probes.size() * bytesAProbe, aggregate);
    } else {
      aggregate.accept(searchBroadcast(described));
    }
  }

  /** Searches for probes that stay on the executors. Starts no job, and keeps no order. */
  public Rdd<ChunkResult<T>> lazily(Rdd<Sample> probes) {
    int length = chunkLength(Integer.MAX_VALUE);
    Rdd<ProbeChunk> described =
        photos.read(
            probes.mapPartitions(own -> {
              AtomicLong index =
                  new AtomicLong((long) TaskContext.getPartitionId() << Integer.SIZE);
              return Partitioning.ofHeld(own, length)
                  .map(samples -> new Chunk(index.getAndIncrement(), samples));
            }),
            describe());
    return gallery instanceof Gallery.Sharded sharded
        ? new ShardedSearch<>(engine, sharded, query).lazily(described, length * bytesAProbe)
        : searchBroadcast(described);
  }

  private Rdd.Join<Chunk, FaceReader, ProbeChunk> describe() {
    Broadcasted<Pipeline> pipeline = engine.broadcast(gallery.pipeline());
    Query<T> asked = query;
    return (chunk, reader) ->
        ProbeChunk.read(chunk.index, chunk.samples, reader, pipeline.get(), asked);
  }

  private Rdd<ChunkResult<T>> searchBroadcast(Rdd<ProbeChunk> chunks) {
    Broadcasted<WholeGallery> whole = ((Gallery.Broadcast) gallery).whole();
    Query<T> asked = query;
    return chunks.map(chunk -> whole.get().search(chunk, asked));
  }

  /** Depends on no cluster, since a product rounds a probe differently by its place in a tile. */
  private int chunkLength(long probeCount) {
    long even = (probeCount + CHUNKS_OF_A_SMALL_JOB - 1) / CHUNKS_OF_A_SMALL_JOB;
    long length = Math.min(MOST_PROBES_A_CHUNK, Math.max(LEAST_PROBES_A_CHUNK, (even + 15) & ~15));
    return (int) Math.max(1, Math.min(length, MOST_BYTES_A_CHUNK / bytesAProbe));
  }
}
