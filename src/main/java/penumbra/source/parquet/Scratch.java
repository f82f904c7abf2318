package penumbra.source.parquet;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * A bounded temporary file. It is unlinked while still empty, so nobody else can open it and it
 * cannot outlive the process. It is no channel, since killing a task would close that for all.
 */
final class Scratch {
  private static final long MOST_BYTES = 4L << 30;

  private @Nullable RandomAccessFile file;
  private long limit = MOST_BYTES;

  /** Where each value starts, and then where the last ends; or null if there is no room. */
  synchronized long @Nullable [] append(List<@Nullable Binary> values) {
    long[] bounds = new long[values.size() + 1];
    try {
      bounds[0] = file().length();
      for (int i = 0; i < values.size(); i++) {
        Binary value = values.get(i);
        bounds[i + 1] = bounds[i] + (value == null ? 0 : value.length());
      }
      if (bounds[values.size()] > limit) {
        return null;
      }
      file().seek(bounds[0]);
      for (Binary value : values) {
        file().write(value == null ? new byte[0] : value.getBytesUnsafe());
      }
      return bounds;
    } catch (IOException e) {
      // The source still has the values, so a full or read-only disk costs only time.
      limit = 0;
      return null;
    }
  }

  synchronized byte[] read(long start, long end) throws IOException {
    byte[] content = new byte[(int) (end - start)];
    file().seek(start);
    file().readFully(content);
    return content;
  }

  synchronized void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private RandomAccessFile file() throws IOException {
    if (file == null) {
      Path path = Files.createTempFile("penumbra", ".rows");
      limit = Math.min(limit, path.toFile().getUsableSpace() / 4);
      file = new RandomAccessFile(path.toFile(), "rw");
      Files.delete(path);
    }
    return file;
  }
}
