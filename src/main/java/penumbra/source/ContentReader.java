package penumbra.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.ImageEncoder;
import penumbra.source.archive.ArchiveContents;
import penumbra.source.parquet.ParquetContents;
import penumbra.storage.FileContents;
import penumbra.storage.Storage;

/** Fetches the bytes of image files, wherever they lie. An instance belongs to one task. */
final class ContentReader implements AutoCloseable {

  private final FileContents files;
  private final ParquetContents parquet;
  private final ArchiveContents archives;

  ContentReader(Storage storage) {
    files = new FileContents(storage);
    parquet = new ParquetContents(storage);
    archives = new ArchiveContents(storage);
  }

  byte[] read(Sample sample) throws UnreadableImageException {
    Origin origin = sample.origin();
    if (origin instanceof Origin.File file) {
      return files.read(file.location());
    }
    if (origin instanceof Origin.ParquetRow row) {
      byte[] content = parquet.read(row);
      if (content.length == 0 && !row.isEmbedding()) {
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
    return ImageEncoder.pgm(((Origin.Synthetic) origin).render());
  }

  @Override
  public void close() {
    try (archives) {
      parquet.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
