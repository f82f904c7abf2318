package penumbra.model;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import penumbra.error.InputException;
import penumbra.model.FileName.Kind;

/**
 * Makes a commit the model's version, unless another writer gets there first. There is no lock, so
 * a killed writer leaves none behind.
 *
 * <p>Each writer writes a draft, looks for rivals, checks that the version is still the one it
 * started from, and gives its draft the commit's name. Where a rename is atomic, deleting a rival's
 * draft stops that rival. Elsewhere it may be copying already, so they agree by {@link Claim}s.
 */
record Publication(ModelFolder folder, Commit next, int mode) {
  private static final int MOST_TRIES = 6;

  /** The pauses must grow past the time that a rival needs in a distant store. */
  private static final int MOST_BIDS = 12;

  /** The highest commit afterwards, which follows {@code next} if that took effect. */
  Commit run() {
    boolean byClaim = false;
    for (int tries = 1; ; tries++) {
      IOException failure = new IOException("it did not appear");
      boolean outbid = false;
      try {
        byClaim = byClaim || !folder.directory().renamesAtomically();
        if (byClaim) {
          outbid = !bid();
        } else {
          offer();
        }
      } catch (IOException e) {
        failure = e;
      }
      // What is there decides: a request can take effect and still report a failure.
      Optional<Commit> decided = folder.latest().filter(latest -> !next.succeeds(latest));
      if (decided.isPresent()) {
        return decided.get();
      }
      if (tries >= (outbid ? MOST_BIDS : MOST_TRIES)) {
        throw byClaim ? file().undecided(failure) : file().unwritable(failure);
      }
      // Two rivals may have stopped each other.
      LockSupport.parkNanos(
          TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextInt(10 << tries)));
    }
  }

  private void offer() throws IOException {
    FileName draft = FileName.fresh(Kind.DRAFT, next.version());
    write(draft, next);
    List<FileName> present = folder.files();
    for (FileName rival : present) {
      if (rival.kind() == Kind.DRAFT && rival.version() == next.version() && !rival.equals(draft)) {
        folder.directory().delete(rival);
      }
    }
    publish(draft, next, present);
  }

  /** False if a higher claim has stopped this one. */
  private boolean bid() throws IOException {
    Claim claim = Claim.stake(folder, next.version(), mode);
    Commit agreed = Claim.drafted(folder, next.version()).orElse(next);
    write(claim.draft(), agreed);
    List<FileName> present = folder.files();
    if (claim.isOutbid(present)) {
      return false;
    }
    publish(claim.draft(), agreed, present);
    return true;
  }

  private void write(FileName draft, Commit commit) throws IOException {
    new ModelFile(folder.directory(), draft).write(file().seal(commit.encode()), mode);
  }

  private void publish(FileName draft, Commit commit, List<FileName> present) throws IOException {
    // After the look for rivals, since a sweep leaves no sign of them but the new version.
    if (!folder.latest().map(next::succeeds).orElse(next.version() == 1)) {
      return;
    }
    Optional<FileName> missing = commit.missingFrom(present);
    if (missing.isPresent()) {
      throw new InputException(
          "'"
              + folder.directory().show(missing.get())
              + "' vanished before it could be committed. Run the command again.");
    }
    folder.directory().publish(draft, next.name());
  }

  private ModelFile file() {
    return new ModelFile(folder.directory(), next.name());
  }
}
