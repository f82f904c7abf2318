package penumbra.data;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's temporary file. It is unlinked while still empty, so nobody else can open it and it
 * cannot outlive the process. It is no channel, since killing a task would close that for all.
 */
final class Scratch {
  record Extent(long offset, int length) {}

  private static @Nullable RandomAccessFile file;

  private Scratch() {}

  static synchronized Extent append(byte[] content) {
    try {
      RandomAccessFile out = file();
      long end = out.length();
      out.seek(end);
      out.write(content);
      return new Extent(end, content.length);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write a temporary file in "
              + System.getProperty("java.io.tmpdir")
              + ": "
              + e.getMessage(),
          e);
    }
  }

  static synchronized byte[] read(Extent extent) throws IOException {
    byte[] content = new byte[extent.length];
    file().seek(extent.offset);
    file().readFully(content);
    return content;
  }

  private static RandomAccessFile file() throws IOException {
    if (file == null) {
      Path path = Files.createTempFile("penumbra", ".rows");
      file = new RandomAccessFile(path.toFile(), "rw");
      Files.delete(path);
    }
    return file;
  }
}
