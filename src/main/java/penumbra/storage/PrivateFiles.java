package penumbra.storage;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;

/** Files and folders that are their owner's alone, as all that holds faces or templates is. */
public final class PrivateFiles {
  private static final int BUFFER = 1 << 16;

  private PrivateFiles() {}

  /** As {@link Storage#create}. Nobody else can open the file at any moment. */
  public static OutputStream create(Storage storage, Path path) throws IOException {
    Optional<java.nio.file.Path> file = Storage.local(path);
    if (file.isEmpty()) {
      return create(storage.fileSystem(path), path);
    }
    storage.createFolder(path.getParent());
    // A file that is written over keeps its mode, and its readers.
    Files.deleteIfExists(file.get());
    return new BufferedOutputStream(Channels.newOutputStream(createNew(file.get())), BUFFER);
  }

  public static FSDataOutputStream create(FileSystem files, Path path) throws IOException {
    return files.create(
        path,
        new FsPermission((short) 0600),
        true,
        BUFFER,
        files.getDefaultReplication(path),
        files.getDefaultBlockSize(path),
        null);
  }

  public static FileChannel createNew(java.nio.file.Path file) throws IOException {
    return FileChannel.open(
        file,
        Set.of(CREATE_NEW, WRITE),
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
  }

  /** Creates the folder if need be, and closes it to all but its owner. */
  public static void closeFolder(Storage storage, Path folder) throws IOException {
    Optional<java.nio.file.Path> local = Storage.local(folder);
    if (local.isPresent()) {
      closeFolder(local.get());
      return;
    }
    storage.createFolder(folder);
    try {
      storage.fileSystem(folder).setPermission(folder, new FsPermission((short) 0700));
    } catch (AccessControlException | UnsupportedOperationException e) {
      // Somebody else's folder, or a store with rules of its own. The files ask for privacy too.
    }
  }

  public static void closeFolder(java.nio.file.Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try {
      Files.setAttribute(folder, "unix:mode", 0700);
    } catch (FileSystemException e) {
      // Somebody else's folder, such as a mounted volume. The files in it are private all the same.
    }
  }
}
