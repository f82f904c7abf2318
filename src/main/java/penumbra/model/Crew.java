package penumbra.model;

import java.io.Serializable;
import java.util.List;

/** Whoever reads and copies segments: the driver itself, or a cluster. */
public interface Crew {
  /** Works through the chores one by one, in this JVM. */
  Crew ALONE =
      new Crew() {
        @Override
        public <R> List<R> run(
            String activity, Directory directory, long bytes, List<Chore<R>> chores) {
          return chores.stream().map(chore -> chore.run(directory)).toList();
        }
      };

  /** Work on a model's files. It may travel, and may be done more than once. */
  @FunctionalInterface
  interface Chore<R> extends Serializable {
    R run(Directory directory);
  }

  /** The results, in order, of chores that read about so many bytes in all. */
  <R> List<R> run(String activity, Directory directory, long bytes, List<Chore<R>> chores);
}
