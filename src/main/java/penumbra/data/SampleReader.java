package penumbra.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;
import penumbra.image.Edit;
import penumbra.image.GreyImage;
import penumbra.image.ImageDecoder;
import penumbra.image.ImageEncoder;
import penumbra.image.Photo;
import penumbra.image.Position;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/**
 * From samples to pixels. An instance belongs to one task. A fault of one image is an {@link
 * UnreadableImageException}; a file system's outage is unchecked, so that the task is tried again.
 */
public final class SampleReader implements AutoCloseable {
  /** No recipe looks at more, and a task may hold many images. */
  private static final int LONGEST_SIDE_KEPT = 1024;

  private final FileContents files;
  private final ParquetContents parquet;
  private final ArchiveContents archives;

  public SampleReader(Storage storage) {
    files = new FileContents(storage);
    parquet = new ParquetContents(storage);
    archives = new ArchiveContents(storage);
  }

  public GreyImage read(Sample sample) throws UnreadableImageException {
    return read(sample, size -> {});
  }

  /** Also tells the size of the whole photo, before it is aligned or shrunk. */
  GreyImage read(Sample sample, Consumer<Size> stored) throws UnreadableImageException {
    ImageDecoder.Reduction<GreyImage> toFace =
        photo -> {
          stored.accept(photo.size());
          return face(photo.grey(), sample.position());
        };
    GreyImage image =
        sample.origin() instanceof Origin.Synthetic synthetic
            ? toFace.apply(Photo.of(synthetic.face().render()))
            : ImageDecoder.decode(sample.label().path(), content(sample), toFace);
    for (Edit edit : sample.edits()) {
      image = edit.apply(image);
    }
    return image;
  }

  /** The bytes of an image's file. */
  public byte[] content(Sample sample) throws UnreadableImageException {
    Origin origin = sample.origin();
    if (origin instanceof Origin.File file) {
      return files.read(file.location());
    }
    if (origin instanceof Origin.ParquetRow row) {
      byte[] content = parquet.read(row);
      if (content.length == 0) {
        throw new UnreadableImageException(
            "no content: its file was empty or unreadable when packed");
      }
      return content;
    }
    if (origin instanceof Origin.ArchiveEntry entry) {
      return archives.read(sample.label().path(), entry);
    }
    if (origin instanceof Origin.Bytes bytes) {
      return bytes.content();
    }
    return ImageEncoder.pgm(((Origin.Synthetic) origin).face().render());
  }

  @Override
  public void close() {
    try (archives) {
      parquet.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static GreyImage face(GreyImage photo, @Nullable Position position)
      throws UnreadableImageException {
    if (position != null && !position.liesWithin(photo.size())) {
      throw new UnreadableImageException(
          (position instanceof Box ? "its box lies" : "its eye positions lie")
              + " outside its "
              + photo.size()
              + " pixels");
    }
    GreyImage face = position == null ? photo : position.crop(photo);
    if (isFlat(face.pixels())) {
      throw new UnreadableImageException("flat: all its pixels are equal");
    }
    double scale = (double) LONGEST_SIDE_KEPT / Math.max(face.height(), face.width());
    return scale >= 1
        ? face
        : new Resize(new Size(scaled(face.height(), scale), scaled(face.width(), scale)))
            .apply(face);
  }

  private static int scaled(int length, double scale) {
    return (int) Math.max(1, Math.round(length * scale));
  }

  private static boolean isFlat(float[] pixels) {
    for (float pixel : pixels) {
      if (pixel != pixels[0]) {
        return false;
      }
    }
    return true;
  }
}
