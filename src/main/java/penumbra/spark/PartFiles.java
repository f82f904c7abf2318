package penumbra.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import penumbra.data.Storage;

/**
 * A folder that tasks write files to. Each attempt writes aside, so that a killed or speculative
 * one leaves no half a file.
 */
record PartFiles(String folder) implements Serializable {
  PartFiles(Path folder) {
    this(Storage.show(folder));
  }

  OutputStream create(Storage storage, String name) throws IOException {
    return storage.create(attempt(storage, name));
  }

  /** Called by the task that created the file, once it has closed it. */
  void commit(Storage storage, String name) throws IOException {
    Path part = new Path(storage.locate(folder), name);
    FileSystem files = storage.fileSystem(part);
    if (!files.exists(part) && !files.rename(attempt(storage, name), part) && !files.exists(part)) {
      throw new IOException("cannot create " + part);
    }
  }

  /** Called by the driver, once the job has ended. */
  void dropAttempts(Storage storage) throws IOException {
    Path attempts = attempts(storage);
    storage.fileSystem(attempts).delete(attempts, true);
  }

  private Path attempt(Storage storage, String name) {
    return new Path(attempts(storage), name + "-" + TaskContext.get().taskAttemptId());
  }

  private Path attempts(Storage storage) {
    return new Path(storage.locate(folder), "_attempts");
  }
}
