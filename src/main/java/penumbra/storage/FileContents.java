package penumbra.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.ImageMemory;

/** Reads image files whole, a small one with a single request. An instance belongs to one task. */
public final class FileContents {
  private final Storage storage;
  private final byte[] buffer = new byte[1 << 17];

  public FileContents(Storage storage) {
    this.storage = storage;
  }

  public byte[] read(String location) throws UnreadableImageException {
    if (location.indexOf('\0') >= 0) {
      throw new UnreadableImageException("no file can have this name");
    }
    Optional<java.nio.file.Path> local = Storage.local(location);
    try {
      return local.isPresent() ? readLocal(local.get()) : readRemote(location);
    } catch (NoSuchFileException | FileNotFoundException | ParentNotDirectoryException e) {
      throw new UnreadableImageException(
          location.contains("\uFFFD")
              ? "its name is not UTF-8"
              : "missing: there is no file " + location);
    } catch (IOException e) {
      if (isForbidden(e, local.isPresent())) {
        throw new UnreadableImageException("no permission to read it");
      }
      if (local.isPresent() && e instanceof FileSystemException refusal && isOfThePath(refusal)) {
        throw new UnreadableImageException("missing: " + refusal.getMessage());
      }
      throw new UncheckedIOException("Cannot read '" + location + "': " + e.getMessage(), e);
    }
  }

  /**
   * Whether this one file or folder is closed to the user. An object store's refusal is not taken
   * for that, nor a failed login to HDFS: credentials that expire would drop every later image.
   */
  public static boolean isForbidden(IOException failure, boolean local) {
    return local
        ? failure instanceof AccessDeniedException
        : failure instanceof AccessControlException
            && String.valueOf(failure.getMessage()).startsWith("Permission denied");
  }

  /** A loop of links or an overlong name, say, as opposed to a mounted disk that is failing. */
  private static boolean isOfThePath(FileSystemException refusal) {
    return String.valueOf(refusal.getReason())
        .matches("(?i).*(not a directory|too long|symbolic link).*");
  }

  private byte[] readLocal(java.nio.file.Path file) throws IOException, UnreadableImageException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new UnreadableImageException("a folder or device, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in, 0, attributes.size());
    }
  }

  private byte[] readRemote(String location) throws IOException, UnreadableImageException {
    Path path = Storage.path(location);
    try (InputStream in = storage.open(path)) {
      int start = in.readNBytes(buffer, 0, buffer.length);
      return start < buffer.length
          ? Arrays.copyOf(buffer, start)
          : read(location, in, start, storage.fileSystem(path).getFileStatus(path).getLen());
    }
  }

  /** The first {@code start} bytes are already in the buffer. */
  private byte[] read(String name, InputStream in, int start, long length)
      throws IOException, UnreadableImageException {
    byte[] content = ImageMemory.forFile(name, Math.max(start, length));
    System.arraycopy(buffer, 0, content, 0, start);
    int end = start + in.readNBytes(content, start, content.length - start);
    return end == content.length ? content : Arrays.copyOf(content, end);
  }
}
