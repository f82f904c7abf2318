package penumbra.model;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.fs.Path;
import penumbra.storage.Storage;

/** The few things that a model asks of a file system. Files are never changed once closed. */
public interface Directory {
  int OWNER_ONLY = 0600;

  /** An open file. */
  interface Input extends Closeable {
    long length();

    /** Fills the first {@code count} bytes. */
    void read(long position, byte[] into, int count) throws IOException;
  }

  static Directory at(Storage storage, Path path) {
    return Storage.local(path)
        .<Directory>map(folder -> new LocalDirectory(path, folder))
        .orElseGet(() -> new HadoopDirectory(path, storage));
  }

  Path path();

  /** What the folder holds; nothing if it does not exist. */
  List<String> names() throws IOException;

  /** Creates the folder if need be, and closes it to all but its owner. */
  void makePrivate() throws IOException;

  /** A file's Unix permissions. */
  int mode(FileName file) throws IOException;

  Input open(FileName file) throws IOException;

  /** A new file, which is on disk once it is closed. */
  OutputStream create(FileName file, int mode) throws IOException;

  /** Whether {@link #publish} is known to be one step, which fails once the draft is deleted. */
  boolean renamesAtomically() throws IOException;

  /** Makes a draft appear whole as {@code commit}. */
  void publish(FileName draft, FileName commit) throws IOException;

  /** Succeeds if the file is already gone. */
  void delete(FileName file) throws IOException;

  default String show() {
    return Storage.show(path());
  }

  default String show(FileName file) {
    return Storage.show(new Path(path(), file.toString()));
  }
}
