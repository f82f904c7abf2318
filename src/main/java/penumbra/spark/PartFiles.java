package penumbra.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import penumbra.error.InputException;
import penumbra.report.output.OutputFolder;
import penumbra.storage.PrivateFiles;
import penumbra.storage.Storage;

/**
 * A folder that tasks write files to. Each attempt writes aside, so that a killed or speculative
 * one leaves no half a file.
 *
 * @param withFaces whether the files hold faces, and so are their owner's alone
 */
record PartFiles(Broadcasted<Storage> shared, Path folder, boolean withFaces)
    implements Serializable {
  /** Writes a file, and closes its stream. */
  interface Content<R> {
    R write(OutputStream out) throws IOException;
  }

  /** Called by a task. */
  <R> R write(String name, Content<R> content) {
    Storage storage = shared.get();
    Path attempt = new Path(attempts(), name + "-" + TaskContext.get().taskAttemptId());
    Path part = new Path(folder, name);
    try {
      R result =
          content.write(
              withFaces ? PrivateFiles.create(storage, attempt) : storage.create(attempt));
      FileSystem files = storage.fileSystem(part);
      if (!files.exists(part) && !files.rename(attempt, part) && !files.exists(part)) {
        throw new IOException("cannot create " + part);
      }
      return result;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Called by the driver once the job has ended, with the names that tasks committed. */
  void finish(List<String> names, OutputFolder output) throws IOException {
    Storage storage = shared.get();
    Set<String> arrived = Set.copyOf(storage.names(folder));
    output.requireNotTaken();
    long missing = names.stream().filter(name -> !arrived.contains(name)).count();
    requireNoneMissing(missing, names.size(), output.show(""));
    Path attempts = attempts();
    storage.fileSystem(attempts).delete(attempts, true);
  }

  /** An executor that does not share the folder writes to its own disk, and reports success. */
  static void requireNoneMissing(long missing, int parts, String folder) {
    if (missing > 0) {
      throw new InputException(
          missing
              + " of the "
              + parts
              + " parts that executors wrote did not arrive in '"
              + folder
              + "', and may be on their own disks. Give --out a folder that the driver and all"
              + " executors share, such as one on HDFS.");
    }
  }

  private Path attempts() {
    return new Path(folder, "_attempts");
  }
}
