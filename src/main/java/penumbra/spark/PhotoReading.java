package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.face.Framing;
import penumbra.source.FaceCache;
import penumbra.source.FaceReader;
import penumbra.source.Origin;
import penumbra.source.Person;
import penumbra.source.PersonPhotos;
import penumbra.source.Sample;
import penumbra.storage.Storage;

/**
 * The stage that reads photos. The driver plans which task reads what from labels alone, and the
 * bytes come to the task from a file system or from a caller's RDD.
 */
public final class PhotoReading {
  private final Engine engine;
  private final @Nullable CallersPhotos held;
  private final Readers readers;
  private final Footprint footprint;

  /** What a task needs to open a reader. */
  private record Readers(
      Broadcasted<Storage> storage,
      Broadcasted<Framing> framing,
      @Nullable Broadcasted<FaceCache> cache)
      implements Serializable {
    <W, R> Stream<R> read(
        Iterator<W> work, UnaryOperator<Origin> locate, Rdd.Join<W, FaceReader, R> task) {
      FaceReader reader =
          new FaceReader(storage.get(), framing.get(), cache == null ? null : cache.get(), locate);
      TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> reader.close());
      return Rdd.stream(work).map(piece -> task.run(piece, reader));
    }
  }

  /**
   * @param held has the bytes of any sample that is in no file
   * @param cached whether executors keep the faces, for a run that reads each many times
   */
  public PhotoReading(
      Engine engine, Framing framing, @Nullable CallersPhotos held, boolean cached) {
    this.engine = engine;
    this.held = held;
    footprint = new Footprint(framing);
    readers =
        new Readers(
            engine.sharedStorage(),
            engine.broadcast(framing),
            cached ? engine.broadcast(new FaceCache()) : null);
  }

  public Engine engine() {
    return engine;
  }

  /** Of faces like those that it reads. */
  public Footprint footprint() {
    return footprint;
  }

  /** People's photos, each described when a later stage asks for it. A partition a share. */
  public <T> Rdd<PersonPhotos<T>> ofPeople(List<List<Person>> shares, Rdd.Task<Face, T> describe) {
    return read(
        shares,
        Person::photos,
        (person, reader) -> new PersonPhotos<>(person, reader, describe::run));
  }

  /** One result for each sample, in order, on the driver. */
  public <R> List<R> map(
      String activity, List<Sample> samples, Rdd.Join<Sample, FaceReader, R> task) {
    List<R> results = new ArrayList<>();
    engine.stream(
        activity, read(Partitioning.ofFiles(engine, samples), List::of, task), results::add);
    return results;
  }

  /**
   * Does each share's pieces of work in a task of its own.
   *
   * @param samplesOf what a piece reads, in the order that it reads them
   */
  <W, R> Rdd<R> read(
      List<List<W>> shares, Function<W, List<Sample>> samplesOf, Rdd.Join<W, FaceReader, R> task) {
    List<Packed<List<W>>> packed = shares.stream().map(Packed::new).toList();
    Rdd<W> work = engine.spread(packed, Math.max(1, shares.size())).flatMap(Packed::get);
    if (held == null) {
      return read(work, task);
    }
    Readers opener = readers;
    List<List<Sample>> wanted =
        shares.stream()
            .map(share -> share.stream().flatMap(piece -> samplesOf.apply(piece).stream()).toList())
            .toList();
    return work.zipPartitions(
        held.deal(engine, wanted),
        (pieces, contents) -> opener.read(pieces, CallersPhotos.locator(contents), task));
  }

  /** Does work whose samples say where their bytes are. */
  <W, R> Rdd<R> read(Rdd<W> work, Rdd.Join<W, FaceReader, R> task) {
    Readers opener = readers;
    return work.mapPartitions(pieces -> opener.read(pieces, origin -> origin, task));
  }
}
