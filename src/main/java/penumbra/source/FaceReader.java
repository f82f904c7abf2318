package penumbra.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.face.Framing;
import penumbra.image.Edit;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.ImageDecoder;
import penumbra.storage.Storage;

/**
 * The one way in: from a sample, wherever its bytes lie, to its faces. An instance belongs to one
 * task. A fault of one image is an {@link UnreadableImageException}; a file system's outage is
 * unchecked, so that the task is tried again.
 */
public final class FaceReader implements AutoCloseable {
  private final ContentReader contents;
  private final Framing framing;
  private final @Nullable FaceCache cache;
  private final UnaryOperator<Origin> locate;

  public FaceReader(Storage storage, Framing framing) {
    this(storage, framing, null, origin -> origin);
  }

  /**
   * @param cache for a run that reads each photo many times
   * @param locate gives the bytes of an origin that a caller's RDD holds
   */
  public FaceReader(
      Storage storage, Framing framing, @Nullable FaceCache cache, UnaryOperator<Origin> locate) {
    contents = new ContentReader(storage);
    this.framing = framing;
    this.cache = cache;
    this.locate = locate;
  }

  /** Describes each face while its photo's memory is still reserved. There is at least one. */
  public <T> List<T> read(Sample sample, Function<Face, T> describe)
      throws UnreadableImageException {
    List<Face> kept = cache == null ? null : cache.get(sample);
    if (kept != null) {
      return described(sample, kept, describe);
    }
    Origin origin = locate.apply(sample.origin());
    if (origin instanceof Origin.Synthetic synthetic) {
      // These are drawn as aligned faces, and so suit any gallery.
      return framed(sample, Photo.of(synthetic.face().render()), Framing.AS_GIVEN, describe);
    }
    return ImageDecoder.decode(
        sample.label().path(),
        contents.read(sample.from(origin)),
        photo -> framed(sample, photo, framing, describe));
  }

  /** The first face, in grey. */
  public GreyImage read(Sample sample) throws UnreadableImageException {
    return read(sample, Face::grey).get(0);
  }

  /** The bytes of an image's file. */
  public byte[] content(Sample sample) throws UnreadableImageException {
    return contents.read(sample);
  }

  @Override
  public void close() {
    contents.close();
  }

  private <T> List<T> framed(Sample sample, Photo photo, Framing by, Function<Face, T> describe)
      throws UnreadableImageException {
    List<Face> faces = by.faces(photo, sample.position());
    if (cache != null) {
      cache.offer(sample, faces);
    }
    return described(sample, faces, describe);
  }

  private static <T> List<T> described(
      Sample sample, List<Face> faces, Function<Face, T> describe) {
    List<T> described = new ArrayList<>(faces.size());
    for (Face face : faces) {
      Face edited = face;
      for (Edit edit : sample.edits()) {
        edited = edited.edited(edit);
      }
      described.add(describe.apply(edited));
    }
    return described;
  }
}
