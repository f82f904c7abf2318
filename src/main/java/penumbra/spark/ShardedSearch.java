package penumbra.spark;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import penumbra.recipe.Recipe;
import penumbra.search.TopK;
import scala.Tuple2;

/**
 * Searches a gallery where it lies: probes are broadcast in waves, each partition of the gallery
 * keeps its best people for each probe, and only those lists are shuffled and merged.
 */
final class ShardedSearch<T> {
  private static final long MOST_BYTES_A_WAVE = 256 << 20;

  private final Engine engine;
  private final Gallery.Sharded gallery;
  private final Query<T> query;

  /** The probes of one broadcast, and what the tasks of a JVM have found for them so far. */
  private static final class Wave<T> implements Serializable {
    private static final long serialVersionUID = 1;

    private final Recipe recipe;
    private final Query<T> query;
    private final List<Probes> chunks;
    private transient @Nullable List<TopK[]> known;

    Wave(Recipe recipe, Query<T> query, List<Probes> chunks) {
      this.recipe = recipe;
      this.query = query;
      this.chunks = chunks;
    }

    synchronized TopK[] known(int chunk) {
      if (known == null) {
        known = chunks.stream().map(probes -> Standings.nobody(query, probes.count())).toList();
      }
      return known.get(chunk);
    }

    Iterator<Tuple2<Integer, Parcel<Standings<T>>>> score(Iterator<Parcel<Batch>> partition) {
      List<Standings<T>> standings =
          chunks.stream().map(probes -> new Standings<>(query, probes.count())).toList();
      Iterator<Batch> batches =
          Stream.generate(() -> partition)
              .takeWhile(Iterator::hasNext)
              .map(rest -> rest.next().open())
              .iterator();
      for (Shards shards = new Shards(recipe.matcher(), batches); shards.hasNext(); ) {
        Shard shard = shards.next();
        for (int chunk = 0; chunk < chunks.size(); chunk++) {
          standings.get(chunk).add(chunks.get(chunk), shard, known(chunk));
        }
      }
      return IntStream.range(0, chunks.size())
          .mapToObj(chunk -> new Tuple2<>(chunk, new Parcel<>(standings.get(chunk))))
          .iterator();
    }

    Found<T> finish(int chunk, Standings<T> standings) {
      return standings.finish(chunks.get(chunk), recipe.matcher());
    }
  }

  ShardedSearch(Engine engine, Gallery.Sharded gallery, Query<T> query) {
    this.engine = engine;
    this.gallery = gallery;
    this.query = query;
  }

  void run(
      JavaRDD<Parcel<Probes>> probes,
      long probeBytes,
      BiConsumer<String, JavaRDD<Parcel<Found<T>>>> waves) {
    int total = probes.getNumPartitions();
    long waveCount = 1 + probeBytes / Math.min(MOST_BYTES_A_WAVE, engine.heapBytes() / 8);
    int step = (int) ((total + waveCount - 1) / waveCount);
    for (int first = 0; first < total; first += step) {
      List<Probes> chunks =
          engine.collect(
              Engine.part("Reading probes", first, step, total),
              probes,
              first,
              Math.min(total, first + step));
      if (!chunks.isEmpty()) {
        Broadcast<Parcel<Wave<T>>> wave =
            engine.broadcast(new Wave<>(gallery.pipeline().recipe(), query, chunks));
        waves.accept(
            Engine.part("Scoring", first, step, total),
            score(gallery.batches(), wave, chunks.size()));
        wave.unpersist(false);
      }
    }
  }

  /** A number hashes to itself, so with a partition a chunk the results stay in order. */
  private static <T> JavaRDD<Parcel<Found<T>>> score(
      JavaRDD<Parcel<Batch>> batches, Broadcast<Parcel<Wave<T>>> wave, int chunkCount) {
    return batches
        .mapPartitionsToPair(partition -> wave.value().open().score(partition))
        .reduceByKey((a, b) -> new Parcel<>(a.open().merge(b.open())), chunkCount)
        .map(chunk -> new Parcel<>(wave.value().open().finish(chunk._1(), chunk._2().open())));
  }
}
