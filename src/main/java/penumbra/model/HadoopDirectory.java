package penumbra.model;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.functional.FutureIO;
import penumbra.storage.PrivateFiles;
import penumbra.storage.Storage;

/** A folder on HDFS, in an object store, or on any other of Hadoop's file systems. */
record HadoopDirectory(Path path, Storage storage) implements Directory {
  private static final int BUFFER = 1 << 16;

  @Override
  public List<String> names() throws IOException {
    try {
      FileStatus[] entries = files().listStatus(path);
      if (entries.length == 1 && entries[0].getPath().equals(path)) {
        throw new NotDirectoryException(show());
      }
      return Stream.of(entries).map(entry -> entry.getPath().getName()).toList();
    } catch (FileNotFoundException e) {
      return List.of();
    }
  }

  @Override
  public void makePrivate() throws IOException {
    PrivateFiles.closeFolder(storage, path);
  }

  @Override
  public int mode(FileName file) throws IOException {
    return files().getFileStatus(resolve(file)).getPermission().toShort() & 0666;
  }

  @Override
  public Input open(FileName file) throws IOException {
    FileStatus status = files().getFileStatus(resolve(file));
    // So that an object store is asked for each range, not for all that follows it.
    FSDataInputStream in =
        FutureIO.awaitFuture(
            files()
                .openFile(status.getPath())
                .withFileStatus(status)
                .opt("fs.option.openfile.read.policy", "random")
                .build());
    return new OpenFile(in, status.getLen());
  }

  @Override
  public OutputStream create(FileName file, int mode) throws IOException {
    FileSystem files = files();
    Path target = resolve(file);
    FSDataOutputStream stream = PrivateFiles.create(files, target);
    return new BufferedOutputStream(stream, BUFFER) {
      @Override
      public void close() throws IOException {
        // HDFS throws one failure twice, which try-with-resources cannot take.
        try {
          flush();
          if (stream.hasCapability(StreamCapabilities.HSYNC)) {
            stream.hsync();
          }
        } finally {
          stream.close();
        }
        if (mode != OWNER_ONLY) {
          files.setPermission(target, new FsPermission((short) mode));
        }
      }
    };
  }

  @Override
  public boolean renamesAtomically() throws IOException {
    return storage.renamesAtomically(path);
  }

  @Override
  public void publish(FileName draft, FileName commit) throws IOException {
    if (!files().rename(resolve(draft), resolve(commit))) {
      throw new IOException("the file system refused to rename " + draft);
    }
  }

  @Override
  public void delete(FileName file) throws IOException {
    if (!files().delete(resolve(file), false) && files().exists(resolve(file))) {
      throw new IOException("the file system refused");
    }
  }

  private FileSystem files() throws IOException {
    return storage.fileSystem(path);
  }

  private Path resolve(FileName file) {
    return new Path(path, file.toString());
  }

  private record OpenFile(FSDataInputStream in, long length) implements Input {
    @Override
    public void read(long position, byte[] into, int count) throws IOException {
      in.readFully(position, into, 0, count);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
