package penumbra.source;

import java.io.Serializable;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.image.Position;

/** Faces as they were framed, before any edit, in at most a sixth of the heap. Safe to share. */
public final class FaceCache implements Serializable {
  private static final long serialVersionUID = 1;
  private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 6;

  private record Key(Origin origin, @Nullable Position position) {}

  private final ConcurrentHashMap<Key, List<Face>> faces = new ConcurrentHashMap<>();
  private final AtomicLong bytes = new AtomicLong();

  @Nullable List<Face> get(Sample sample) {
    return faces.get(new Key(sample.origin(), sample.position()));
  }

  void offer(Sample sample, List<Face> found) {
    long pixels = found.stream().mapToLong(face -> face.grey().size().area()).sum();
    if (bytes.addAndGet(Float.BYTES * pixels) < MOST_BYTES) {
      faces.put(
          new Key(sample.origin(), sample.position()), found.stream().map(Face::detached).toList());
    }
  }
}
