package penumbra.report.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.storage.FolderLock;
import penumbra.storage.Storage;

/**
 * A run's own subfolder of the output folder: its new files, and the earlier run's while those are
 * being replaced. A journal is written first, so that anybody can undo a replacement that stopped.
 *
 * <p>Every step, forwards or back, is a rename into or out of this subfolder. Renaming the
 * subfolder itself therefore stops its run for good, with no need to know whether that is alive.
 * Where a rename may be a copy it does not, and only a run with a {@link MoveNotice} moves files.
 */
record Staging(Storage storage, Path root) {
  private static final String PREFIX = "_unfinished-";

  /** The names to set aside and those to move in, each in order. */
  record Journal(List<String> earlier, List<String> fresh) {}

  static Staging create(Storage storage, Path folder) throws IOException {
    Staging staging = unused(storage, folder);
    storage.createFolder(staging.aside());
    Optional<java.nio.file.Path> local = Storage.local(staging.root);
    if (local.isPresent()) {
      FolderLock.hold(local.get());
    }
    return staging;
  }

  static List<Staging> allIn(Storage storage, Path folder) throws IOException {
    return storage.names(folder).stream()
        .filter(name -> name.matches(PREFIX + "[0-9a-f-]{36}"))
        .map(name -> new Staging(storage, Storage.resolve(folder, name)))
        .toList();
  }

  /** Where the new files are written. */
  Path fresh() {
    return new Path(root, "fresh");
  }

  FolderLock.Holder holder() {
    return Storage.local(root).map(FolderLock::holder).orElse(FolderLock.Holder.UNKNOWN);
  }

  /** Whether another run has taken it. Writing a file may since have made the root again. */
  boolean isTaken() throws IOException {
    return !files().exists(aside());
  }

  /** Sets the earlier files aside, and moves the new ones in. The last move decides. */
  void replace(Journal journal) throws IOException {
    Path draft = new Path(root, "journal");
    try (OutputStream out = storage.create(draft)) {
      out.write(Json.MAPPER.writeValueAsBytes(journal));
    }
    move(draft, journalFile());
    for (int i = 0; i < journal.earlier.size(); i++) {
      move(placed(journal.earlier.get(i)), aside(i));
    }
    for (String name : journal.fresh) {
      moveIn(Storage.resolve(fresh(), name), name);
    }
  }

  /** The journal of a replacement that has begun and not ended. */
  Optional<Journal> halfDone() throws IOException {
    Optional<Journal> journal = journal();
    return journal.isPresent() && isHalfDone(journal.get()) ? journal : Optional.empty();
  }

  /** Where a file of the earlier run is, while its replacement is half done. */
  Optional<Path> earlierFile(String name) throws IOException {
    int index = halfDone().map(journal -> journal.earlier.indexOf(name)).orElse(-1);
    return index >= 0 && files().exists(aside(index))
        ? Optional.of(aside(index))
        : Optional.empty();
  }

  /** Stops another run, dead or alive, and discards its work. */
  void takeAndDiscard() throws IOException {
    if (copies()) {
      // A copy of the subfolder that stopped half way would part the journal from its files.
      discard();
      return;
    }
    Staging taken = unused(storage, root.getParent());
    try {
      move(root, taken.root);
    } catch (IOException e) {
      if (files().exists(root)) {
        throw e;
      }
      return;
    }
    taken.discard();
  }

  /** Undoes a half-done replacement, and deletes the subfolder. */
  void discard() throws IOException {
    try {
      Optional<Journal> journal = journal();
      if (journal.isPresent()) {
        if (isHalfDone(journal.get())) {
          undo(journal.get());
        }
        dropEmptyFolders(journal.get().earlier);
        dropEmptyFolders(journal.get().fresh);
        // Before the rest, or a deleted file would pass for one that was moved in.
        files().delete(journalFile(), false);
      }
    } finally {
      Optional<java.nio.file.Path> local = Storage.local(root);
      if (local.isPresent()) {
        FolderLock.release(local.get());
      }
    }
    // First, so that a run which has lost any file knows that it is taken.
    files().delete(aside(), true);
    files().delete(root, true);
  }

  private void undo(Journal journal) throws IOException {
    for (int i = journal.fresh.size() - 1; i >= 0; i--) {
      String name = journal.fresh.get(i);
      Path staged = Storage.resolve(fresh(), name);
      if (!files().exists(placed(name))) {
        continue;
      }
      if (!files().exists(staged)) {
        move(placed(name), staged);
      } else if (!journal.earlier.contains(name) && isHalfMoved(name)) {
        files().delete(placed(name), false);
      }
    }
    for (int i = journal.earlier.size() - 1; i >= 0; i--) {
      String name = journal.earlier.get(i);
      boolean occupied = files().exists(placed(name));
      if (files().exists(aside(i))) {
        if (occupied) {
          // An object store renames by copying, and may have stopped with both.
          files().delete(placed(name), false);
        }
        moveIn(aside(i), name);
      }
    }
  }

  /** Whether a new file was copied into place, and the run stopped before deleting its source. */
  private boolean isHalfMoved(String name) throws IOException {
    return copies()
        && files().getFileStatus(placed(name)).getLen()
            == files().getFileStatus(Storage.resolve(fresh(), name)).getLen();
  }

  private boolean copies() throws IOException {
    return !storage.renamesAtomically(root.getParent());
  }

  private boolean isHalfDone(Journal journal) throws IOException {
    return files().exists(Storage.resolve(fresh(), journal.fresh.get(journal.fresh.size() - 1)));
  }

  private Optional<Journal> journal() throws IOException {
    if (!files().exists(journalFile())) {
      return Optional.empty();
    }
    try (InputStream in = storage.open(journalFile())) {
      Journal journal = Json.MAPPER.readValue(in, Journal.class);
      Path folder = root.getParent();
      return Optional.of(journal)
          .filter(read -> read.earlier.stream().allMatch(name -> Manifest.isIn(folder, name)))
          .filter(read -> read.fresh.stream().allMatch(name -> Manifest.isIn(folder, name)));
    }
  }

  private void dropEmptyFolders(List<String> names) throws IOException {
    for (Path parent : names.stream().map(name -> placed(name).getParent()).distinct().toList()) {
      for (Path above = parent;
          !above.equals(root.getParent()) && storage.names(above).isEmpty();
          above = above.getParent()) {
        files().delete(above, false);
      }
    }
  }

  private void moveIn(Path from, String name) throws IOException {
    if (name.contains("/")) {
      storage.createFolder(placed(name).getParent());
    }
    move(from, placed(name));
  }

  /** Hadoop's local rename would replace a file, and make a missing folder. */
  private void move(Path from, Path to) throws IOException {
    Optional<java.nio.file.Path> local = Storage.local(from);
    if (local.isPresent()) {
      Files.move(local.get(), Storage.local(to).orElseThrow());
    } else if (!files().rename(from, to)) {
      throw new IOException("cannot move '" + from + "' to '" + to + "'");
    }
  }

  private static Staging unused(Storage storage, Path folder) {
    return new Staging(storage, new Path(folder, PREFIX + UUID.randomUUID()));
  }

  private Path placed(String name) {
    return Storage.resolve(root.getParent(), name);
  }

  private Path aside() {
    return new Path(root, "earlier");
  }

  private Path aside(int index) {
    return new Path(aside(), String.valueOf(index));
  }

  private Path journalFile() {
    return new Path(aside(), "journal");
  }

  private FileSystem files() throws IOException {
    return storage.fileSystem(root);
  }
}
