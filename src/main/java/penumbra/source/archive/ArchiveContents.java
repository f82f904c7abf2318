package penumbra.source.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.Compression;
import penumbra.image.codec.ImageMemory;
import penumbra.source.Origin;
import penumbra.storage.Storage;

/**
 * Fetches files from archives by their offsets. A compressed tar takes linear time only if they are
 * asked for in order. An instance belongs to one task.
 */
public final class ArchiveContents implements AutoCloseable {
  private static final int STORED = 0;
  private static final int DEFLATE = 8;
  private static final int DEFLATE64 = 9;
  private static final int BZIP2 = 12;
  private static final int ZIP_HEADER_BYTES = 30;

  static final Set<Integer> ZIP_METHODS = Set.of(STORED, DEFLATE, DEFLATE64, BZIP2);

  private final Storage storage;
  private Origin.@Nullable Archive archive;
  private InputStream in = InputStream.nullInputStream();
  private long position;

  /** The links to a file ask for it again. */
  private Origin.@Nullable ArchiveEntry heldEntry;

  private byte[] held = new byte[0];

  public ArchiveContents(Storage storage) {
    this.storage = storage;
  }

  public byte[] read(String name, Origin.ArchiveEntry entry) throws UnreadableImageException {
    try {
      if (entry.archive().kind() == ArchiveKind.ZIP) {
        return readZip(name, entry);
      }
      if (!entry.equals(heldEntry)) {
        held = fill(entry.archive(), entry.offset(), ImageMemory.forFile(name, entry.length()));
        heldEntry = entry;
      }
      return held;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot read '" + entry.archive().file().location() + "': " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    archive = null;
    in.close();
  }

  /** Fetched before it is expanded, so that an outage is never taken for damage. */
  private byte[] readZip(String name, Origin.ArchiveEntry entry)
      throws IOException, UnreadableImageException {
    if (entry.length() > Compression.mostExpanded(entry.stored())) {
      throw new UnreadableImageException("too large: it " + Compression.pastTheLimit());
    }
    ByteBuffer header =
        ByteBuffer.wrap(fill(entry.archive(), entry.offset(), new byte[ZIP_HEADER_BYTES]))
            .order(ByteOrder.LITTLE_ENDIAN);
    if (header.getInt(0) != 0x04034B50) {
      throw new UnreadableImageException("damaged: its header in the zip is lost");
    }
    // The lengths of the name and of the extra fields.
    long start = position + header.getChar(26) + header.getChar(28);
    byte[] content = fill(entry.archive(), start, ImageMemory.forFile(name, entry.stored()));
    if (entry.method() != STORED) {
      content = expand(entry.method(), content, ImageMemory.forFile(name, entry.length()));
    }
    CRC32 checksum = new CRC32();
    checksum.update(content);
    if (checksum.getValue() != entry.checksum()) {
      throw new UnreadableImageException("damaged: it fails the zip's checksum");
    }
    return content;
  }

  private static byte[] expand(int method, byte[] stored, byte[] content)
      throws UnreadableImageException {
    InputStream raw = new ByteArrayInputStream(stored);
    Inflater inflater = new Inflater(true);
    try (InputStream in =
        switch (method) {
          case DEFLATE -> new InflaterInputStream(raw, inflater, 1 << 13);
          case DEFLATE64 -> new Deflate64CompressorInputStream(raw);
          default -> new BZip2CompressorInputStream(raw);
        }) {
      IOUtils.readFully(in, content);
      return content;
    } catch (IOException | RuntimeException e) {
      throw UnreadableImageException.damaged(e);
    } finally {
      inflater.end();
    }
  }

  private byte[] fill(Origin.Archive wanted, long offset, byte[] bytes) throws IOException {
    boolean compressed = wanted.kind() == ArchiveKind.COMPRESSED_TAR;
    if (!wanted.equals(archive) || (compressed && offset < position)) {
      close();
      Path path = Storage.path(wanted.file().location());
      FileSystem files = storage.fileSystem(path);
      wanted.file().require(files.getFileStatus(path).getModificationTime());
      in = compressed ? Compression.expand(files.open(path)) : files.open(path);
      archive = wanted;
      position = 0;
    }
    if (in instanceof FSDataInputStream seekable) {
      seekable.seek(offset);
    } else {
      IOUtils.skipFully(in, offset - position);
    }
    IOUtils.readFully(in, bytes);
    position = offset + bytes.length;
    return bytes;
  }
}
