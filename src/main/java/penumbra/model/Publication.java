package penumbra.model;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import penumbra.error.InputException;
import penumbra.model.FileName.Kind;

/**
 * Makes a commit the model's version, unless another writer gets there first. There is no lock, so
 * a killed writer leaves none behind.
 *
 * <p>Each writer writes a draft, deletes its rivals' drafts, checks that the version is still the
 * one it started from, and gives its draft the commit's name. Of two writers at least one sees the
 * other's draft, so only one succeeds even where a rename would overwrite.
 */
record Publication(ModelFolder folder, Commit base, Commit next, int mode) {
  private static final int MOST_TRIES = 6;

  /** Whether the commit took effect; if not, another writer's did. */
  boolean run() {
    ModelFile file = new ModelFile(folder.directory(), next.name());
    byte[] content = file.seal(next.encode());
    for (int tries = 1; ; tries++) {
      IOException failure = new IOException("it did not appear");
      try {
        offer(content);
      } catch (IOException e) {
        failure = e;
      }
      // What is there decides: a request can take effect and still report a failure.
      Commit latest = folder.latest().orElse(base);
      if (!latest.is(base)) {
        return latest.follows(next);
      }
      if (tries == MOST_TRIES) {
        throw file.unwritable(failure);
      }
      // Two rivals may have deleted each other's drafts.
      LockSupport.parkNanos(
          TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextInt(10 << tries)));
    }
  }

  private void offer(byte[] content) throws IOException {
    Directory directory = folder.directory();
    FileName draft = FileName.fresh(Kind.DRAFT, next.version());
    new ModelFile(directory, draft).write(content, mode);
    Set<FileName> present = new HashSet<>(folder.files());
    for (FileName rival : present) {
      if (rival.kind() == Kind.DRAFT && rival.version() == next.version() && !rival.equals(draft)) {
        directory.delete(rival);
      }
    }
    if (folder.isCurrent(base)) {
      requireAll(present);
      directory.publish(draft, next.name(), content);
    }
  }

  private void requireAll(Set<FileName> present) {
    for (FileName file : next.files()) {
      if (file.kind() != Kind.COMMIT && !present.contains(file)) {
        throw new InputException(
            "'"
                + folder.directory().show(file)
                + "' vanished before it could be committed. Run the command again.");
      }
    }
  }
}
