package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import penumbra.data.Sample;
import penumbra.eval.Outcome;
import penumbra.recipe.Pipeline;
import penumbra.search.TopK;
import scala.Tuple2;

/** Scores probes against a gallery, a chunk at a time. No score matrix leaves its task. */
public final class Search<T> {
  private static final int MOST_PROBES_A_CHUNK = 2048;
  private static final int LEAST_PROBES_A_CHUNK = 32;
  private static final int CHUNKS_OF_A_SMALL_JOB = 16;
  private static final long MOST_BYTES_A_CHUNK = 16 << 20;
  private static final int BYTES_A_CANDIDATE = 256;

  private final Engine engine;
  private final Gallery gallery;
  private final Query<T> query;
  private final long bytesAProbe;

  /** Probes that are scored together. */
  record Chunk(long index, List<Sample> samples) implements Serializable {}

  public Search(Engine engine, Gallery gallery, Query<T> query) {
    this.engine = engine;
    this.gallery = gallery;

    this.query =
        new Query<>(Math.min(query.top(), gallery.people()), query.exhaustive(), query.tallier());
    bytesAProbe =
        Footprint.ofProbe(gallery.pipeline()) + (long) BYTES_A_CANDIDATE * this.query.searched();
  }

  /**
   * Searches for every probe.
   *
   * @param digest makes what the driver needs of a chunk's result, on an executor
   * @param consumer gets each digest on the driver, in the order of the probes
   */
  public <R> void run(List<Sample> probes, Engine.Task<Found<T>, R> digest, Consumer<R> consumer) {
    List<Chunk> chunks = new ArrayList<>();
    for (List<Sample> samples : Runs.ofLength(probes, chunkLength(probes.size()))) {
      chunks.add(new Chunk(chunks.size(), samples));
    }
    run(
        engine.spread(chunks, engine.partitionsFor(chunks.size(), chunks.size())),
        probes.size(),
        (activity, found) -> engine.stream(activity, Engine.map(found, digest), consumer));
  }

  /** Searches for probes that are already on the cluster. Their order is not kept. */
  public JavaRDD<Parcel<Outcome>> outcomes(JavaRDD<Parcel<Sample>> probes) {
    long count = probes.count();
    int length = chunkLength(count);
    JavaRDD<Parcel<Chunk>> chunks =
        probes
            .zipWithIndex()
            .mapToPair(probe -> new Tuple2<>(probe._2() / length, probe._1()))
            .groupByKey((int) Math.max(1, (count + length - 1) / length))
            .map(chunk -> new Parcel<>(chunk(chunk._1(), chunk._2())));
    List<JavaRDD<Parcel<Found<T>>>> waves = new ArrayList<>();
    run(chunks, count, (activity, found) -> waves.add(found));
    return waves.stream()
        .reduce(JavaRDD::union)
        .orElseGet(engine.context()::emptyRDD)
        .flatMap(found -> found.open().outcomes().stream().map(Parcel::new).iterator());
  }

  private static Chunk chunk(long index, Iterable<Parcel<Sample>> probes) {
    List<Sample> samples = new ArrayList<>();
    probes.forEach(probe -> samples.add(probe.open()));
    samples.sort(Comparator.comparing(sample -> sample.label().path()));
    return new Chunk(index, samples);
  }

  /** Gives {@code waves} the results, in order, as RDDs that each have a name for their job. */
  private void run(
      JavaRDD<Parcel<Chunk>> chunks,
      long probeCount,
      BiConsumer<String, JavaRDD<Parcel<Found<T>>>> waves) {
    Photos photos = engine.photos();
    Broadcast<Parcel<Pipeline>> pipeline = engine.broadcast(gallery.pipeline());
    JavaRDD<Parcel<Probes>> probes =
        Engine.map(chunks, chunk -> Probes.read(chunk, pipeline.value().open(), photos));
    if (gallery instanceof Gallery.Replicated replicated) {
      waves.accept("Scoring", againstReplica(probes, replicated.replica(), pipeline, query));
    } else {
      new ShardedSearch<>(engine, (Gallery.Sharded) gallery, query)
          .run(probes, probeCount * bytesAProbe, waves);
    }
  }

  /** Depends on no cluster, since a product rounds a probe differently by its place in a tile. */
  private int chunkLength(long probeCount) {
    long even = (probeCount + CHUNKS_OF_A_SMALL_JOB - 1) / CHUNKS_OF_A_SMALL_JOB;
    long length = Math.min(MOST_PROBES_A_CHUNK, Math.max(LEAST_PROBES_A_CHUNK, (even + 15) & ~15));
    return (int) Math.max(1, Math.min(length, MOST_BYTES_A_CHUNK / bytesAProbe));
  }

  private static <T> JavaRDD<Parcel<Found<T>>> againstReplica(
      JavaRDD<Parcel<Probes>> chunks,
      Broadcast<Parcel<Replica>> replica,
      Broadcast<Parcel<Pipeline>> pipeline,
      Query<T> query) {
    return Engine.map(
        chunks,
        probes -> {
          Standings<T> standings = new Standings<>(query, probes.count());
          TopK[] known = Standings.nobody(query, probes.count());
          replica.value().open().shards().forEach(shard -> standings.add(probes, shard, known));
          return standings.finish(probes, pipeline.value().open().matcher());
        });
  }
}
