package penumbra.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/**
 * Renames as S3A does: it looks, copies and deletes, a file at a time. A {@link Client} stops
 * before each write or deletion, before a copy lands, and between a write and the next listing.
 */
public final class CopyingStore extends RawLocalFileSystem {
  public static final Storage STORAGE = mount();

  private static final ThreadLocal<@Nullable Client> CLIENT = new ThreadLocal<>();

  /** A process that moves only when it is told to. Closing it is {@code kill -9}. */
  public static final class Client implements AutoCloseable {
    private final Semaphore go = new Semaphore(0);
    private final Semaphore idle = new Semaphore(0);
    private int stepsLeft;
    private boolean wrote;
    private boolean killed;
    private boolean ended;
    private @Nullable Throwable failure;

    public Client(Executable work) {
      Thread.ofPlatform().daemon().start(() -> run(work));
    }

    /** Returns whether it has ended. */
    public boolean advance(int steps) {
      if (!ended) {
        stepsLeft = steps;
        go.release();
        idle.acquireUninterruptibly();
      }
      return ended;
    }

    /** Lets it end, and returns its failure. */
    public Optional<Throwable> finish() {
      advance(Integer.MAX_VALUE);
      return Optional.ofNullable(failure);
    }

    @Override
    public void close() {
      killed = true;
      advance(0);
    }

    private void run(Executable work) {
      CLIENT.set(this);
      go.acquireUninterruptibly();
      try {
        work.execute();
      } catch (Throwable e) {
        failure = e;
      }
      ended = true;
      idle.release();
    }

    private void step(boolean isWrite) {
      while (stepsLeft == 0 && !killed) {
        idle.release();
        go.acquireUninterruptibly();
      }
      if (killed) {
        throw new Error("killed");
      }
      stepsLeft--;
      wrote = isWrite;
    }
  }

  private static Storage mount() {
    Configuration settings = new Configuration(false);
    settings.setClass("fs.copying.impl", CopyingStore.class, FileSystem.class);
    return new Storage(settings);
  }

  private static void step(boolean isWrite) {
    Client client = CLIENT.get();
    if (client != null) {
      client.step(isWrite);
    }
  }

  @Override
  public URI getUri() {
    return URI.create("copying:///");
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {
    // An object store has no modes.
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    // Hadoop's own status would fork a process to learn the mode.
    FileStatus status = super.getFileStatus(path);
    return new FileStatus(status.getLen(), status.isDirectory(), 1, 1, 0, status.getPath());
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    Client client = CLIENT.get();
    if (client != null && client.wrote) {
      step(false);
    }
    return super.listStatus(path);
  }

  @Override
  protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission mode)
      throws IOException {
    step(true);
    return put(path);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (!exists(from) || exists(to)) {
      return false;
    }
    copy(from, to);
    delete(from, true);
    return true;
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    if (!exists(path)) {
      return false;
    }
    for (String name : recursive ? children(path) : new String[0]) {
      delete(new Path(path, name), true);
    }
    step(false);
    return pathToFile(path).delete();
  }

  private void copy(Path from, Path to) throws IOException {
    if (!exists(from)) {
      throw new FileNotFoundException(from.toString());
    }
    if (pathToFile(from).isDirectory()) {
      mkdirs(to);
      for (String name : children(from)) {
        copy(new Path(from, name), new Path(to, name));
      }
      return;
    }
    byte[] content = Files.readAllBytes(pathToFile(from).toPath());
    step(false);
    try (OutputStream out = put(to)) {
      out.write(content);
    }
  }

  private OutputStream put(Path path) throws IOException {
    Files.createDirectories(pathToFile(path.getParent()).toPath());
    return Files.newOutputStream(pathToFile(path).toPath());
  }

  private String[] children(Path path) {
    String[] names = pathToFile(path).list();
    return names == null ? new String[0] : names;
  }
}
