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
record PartFiles(Path folder) implements Serializable {
  OutputStream create(Storage storage, String name) throws IOException {
    return storage.create(attempt(name));
  }

  /** Called by the task that created the file, once it has closed it. */
  void commit(Storage storage, String name) throws IOException {
    Path part = new Path(folder, name);
    FileSystem files = storage.fileSystem(part);
    if (!files.exists(part) && !files.rename(attempt(name), part) && !files.exists(part)) {
      throw new IOException("cannot create " + part);
    }
  }

  /** Called by the driver, once the job has ended. */
  void dropAttempts(Storage storage) throws IOException {
    Path attempts = attempts();
    storage.fileSystem(attempts).delete(attempts, true);
  }

  private Path attempt(String name) {
    return new Path(attempts(), name + "-" + TaskContext.get().taskAttemptId());
  }

  private Path attempts() {
    return new Path(folder, "_attempts");
  }
}
