package penumbra.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import penumbra.data.Origin;
import penumbra.data.Sample;
import penumbra.data.SampleReader;
import penumbra.data.Storage;
import penumbra.image.Edit;
import penumbra.image.GreyImage;
import penumbra.image.Position;
import penumbra.image.UnreadableImageException;

/** A task's way to files and images. Small, so closures capture it. */
public final class Photos implements Serializable {
  private static final long serialVersionUID = 1;
  private static final long MOST_KEPT_BYTES = Runtime.getRuntime().maxMemory() / 6;

  private final Broadcast<Parcel<Shared>> shared;
  private final boolean keep;

  private record Key(Origin origin, @Nullable Position position) {}

  /** A JVM has one copy of a broadcast, so all its tasks see what any of them adds. */
  private record Shared(Storage storage, Map<Key, GreyImage> kept, AtomicLong keptBytes)
      implements Serializable {}

  Photos(Engine engine, boolean keep) {
    this.keep = keep;
    shared =
        engine.broadcast(new Shared(engine.storage(), new ConcurrentHashMap<>(), new AtomicLong()));
  }

  public Storage storage() {
    return shared.value().open().storage;
  }

  public Reader open() {
    return new Reader(shared.value().open(), keep);
  }

  /** Belongs to one task. */
  public static final class Reader implements AutoCloseable {
    private final Shared shared;
    private final boolean keep;
    private final SampleReader files;

    private Reader(Shared shared, boolean keep) {
      this.shared = shared;
      this.keep = keep;
      files = new SampleReader(shared.storage);
    }

    public GreyImage read(Sample sample) throws UnreadableImageException {
      if (!keep) {
        return files.read(sample);
      }
      // Conditions such as occlusion differ only in the edits that follow the alignment.
      Key key = new Key(sample.origin(), sample.position());
      GreyImage image = shared.kept.get(key);
      if (image == null) {
        image =
            files.read(new Sample(sample.label(), sample.origin(), sample.position(), List.of()));
        if (shared.keptBytes.addAndGet((long) Float.BYTES * image.size().area())
            < MOST_KEPT_BYTES) {
          shared.kept.put(key, image);
        }
      }
      for (Edit edit : sample.edits()) {
        image = edit.apply(image);
      }
      return image;
    }

    @Override
    public void close() {
      files.close();
    }
  }
}
