package penumbra.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells whether the process that made a local scratch folder is alive. The operating system drops a
 * lock however its process ends, and unlike a process id it means the same in every container.
 */
public final class FolderLock {
  public enum Holder {
    ALIVE,
    DEAD,
    /** The folder was never locked, or its disk has no locks. */
    UNKNOWN
  }

  private static final String FILE = ".penumbra-lock";

  /**
   * By the folder's name, which must be unique. Closing any channel to a file drops this process's
   * lock on it, so these are never opened again.
   */
  private static final Map<String, FileChannel> HELD = new HashMap<>();

  private FolderLock() {}

  /** Lasts until {@link #release}, or the end of this process. */
  public static synchronized void hold(Path folder) throws IOException {
    if (HELD.containsKey(name(folder))) {
      return;
    }
    // Locked before it has its name, or it would look dead for a moment.
    Path draft = folder.resolve(FILE + ".new");
    FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE);
    HELD.put(name(folder), channel);
    try {
      if (channel.tryLock() != null) {
        Files.move(draft, folder.resolve(FILE));
      }
    } catch (IOException e) {
      // A disk without locks. Others will not know whether this process lives.
    }
  }

  public static synchronized void release(Path folder) throws IOException {
    FileChannel channel = HELD.remove(name(folder));
    if (channel != null) {
      channel.close();
    }
  }

  public static synchronized Holder holder(Path folder) {
    if (HELD.containsKey(name(folder))) {
      return Holder.ALIVE;
    }
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return Holder.UNKNOWN;
    }
    try (FileChannel channel = FileChannel.open(file, READ)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null ? Holder.ALIVE : Holder.DEAD;
    } catch (IOException e) {
      return Holder.UNKNOWN;
    }
  }

  private static String name(Path folder) {
    return String.valueOf(folder.getFileName());
  }
}
