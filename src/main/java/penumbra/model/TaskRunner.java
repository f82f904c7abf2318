package penumbra.model;

import java.io.Serializable;
import java.util.List;

/** Whoever reads and copies segments: the driver itself, or a cluster. */
public interface TaskRunner {
  /** Works through the tasks one by one, in this JVM. */
  TaskRunner LOCAL =
      new TaskRunner() {
        @Override
        public <R> List<R> run(
            String activity, Directory directory, long bytes, List<FileTask<R>> tasks) {
          return tasks.stream().map(task -> task.run(directory)).toList();
        }
      };

  /** Work on a model's files. It may travel, and may be done more than once. */
  @FunctionalInterface
  interface FileTask<R> extends Serializable {
    R run(Directory directory);
  }

  /** The results, in order, of tasks that read about so many bytes in all. */
  <R> List<R> run(String activity, Directory directory, long bytes, List<FileTask<R>> tasks);
}
