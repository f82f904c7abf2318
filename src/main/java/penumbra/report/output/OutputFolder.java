package penumbra.report.output;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.error.Secrets;
import penumbra.error.UsageException;
import penumbra.storage.FolderLock.Holder;
import penumbra.storage.PrivateFiles;
import penumbra.storage.Storage;

/**
 * Where a run's files go. They are written aside and moved in at the end, so the folder holds one
 * whole run or lacks the files that say so. No file that its {@link Manifest} does not list is ever
 * deleted.
 */
public final class OutputFolder implements AutoCloseable {
  public static final String METRICS = "metrics.json";
  private static final String SUCCESS = "_SUCCESS";

  /** They say that a run is whole, so they are the last to come and the first to go. */
  private static final List<String> MARKERS = List.of(Manifest.FILE, METRICS, SUCCESS);

  private static final Comparator<String> ARRIVAL =
      Comparator.<String>comparingInt(MARKERS::indexOf).thenComparing(Comparator.naturalOrder());

  private final Storage storage;
  private final Path folder;
  private final FileSystem files;
  private final boolean overwrite;
  private final boolean existed;
  private final Set<String> withFaces = new HashSet<>();
  private final MoveNotice notice;
  private Staging staging;

  private OutputFolder(Storage storage, Path folder, boolean overwrite, List<String> results)
      throws IOException {
    this.storage = storage;
    this.folder = folder;
    this.overwrite = overwrite;
    files = storage.fileSystem(folder);
    existed = files.exists(folder);
    notice = MoveNotice.unposted(storage, folder);
    refuseAtStart(notice.obstacle());
    requireOutputFolder();
    clearStoppedRuns();
    requireReplaceable();
    requireFree(results);
    staging = Staging.create(storage, folder);
  }

  /**
   * Checks that a run may write here. Closing it unfinished takes back all that was written.
   *
   * @param results the names that are already known, which must replace no file of the user's
   */
  public static OutputFolder claim(
      Storage storage, String location, boolean overwrite, List<String> results) {
    try {
      return new OutputFolder(storage, storage.locate(location), overwrite, results);
    } catch (IOException e) {
      throw new InputException(
          "Cannot write to '" + location + "' (" + e + "). Give another folder with --out.", e);
    }
  }

  /** The files that replacing the run in a folder would delete: none, if it holds no run. */
  public static List<Path> filesOfRun(Storage storage, Path folder) throws IOException {
    List<String> names = new ArrayList<>(Manifest.read(storage, folder));
    for (Staging other : Staging.allIn(storage, folder)) {
      other.halfDone().ifPresent(journal -> names.addAll(journal.earlier()));
    }
    return names.stream().map(name -> Storage.resolve(folder, name)).toList();
  }

  /** Where a file of the last whole run is, even if a run that was killed has set it aside. */
  static Path fileOfRun(Storage storage, Path folder, String name) throws IOException {
    Path file = Storage.resolve(folder, name);
    for (Staging other : Staging.allIn(storage, folder)) {
      file = other.earlierFile(name).orElse(file);
    }
    return file;
  }

  /** Where a file will be once the run has finished, for a message. */
  public String show(String name) {
    return Storage.show(name.isEmpty() ? folder : Storage.resolve(folder, name));
  }

  /** Where a file or subfolder is written meanwhile, by an executor say. */
  public Path staged(String name) {
    return Storage.resolve(staging.fresh(), name);
  }

  /** Refuses if a file of the user's has one of these names, or that of a folder above one. */
  private void requireFree(Collection<String> names) throws IOException {
    Set<String> runs = new HashSet<>(MARKERS);
    Manifest.read(storage, folder).forEach(name -> runs.addAll(withFolders(name)));
    Set<String> wanted = new HashSet<>(names);
    for (String name : names.stream().flatMap(n -> withFolders(n).stream()).distinct().toList()) {
      Path path = Storage.resolve(folder, name);
      if (!runs.contains(name) && (wanted.contains(name) ? files.exists(path) : isFile(name))) {
        throw new UsageException(
            "'"
                + show(name)
                + "' is not from an earlier run, so it is never replaced. Move it, or give another"
                + " folder with --out.");
      }
    }
  }

  /** Says, before it is created, that a file will hold faces and so is its owner's alone. */
  public void keepPrivate(String name) {
    withFaces.add(name);
  }

  /** Closes the staged files to others, and the folder too if this run made it. */
  public void keepFolderPrivate() throws IOException {
    PrivateFiles.closeFolder(storage, staging.fresh());
    if (!existed) {
      PrivateFiles.closeFolder(storage, folder);
    }
  }

  /** Takes back all that was written so far, for a run that starts again. */
  public void restart() throws IOException {
    Staging abandoned = staging;
    staging = Staging.create(storage, folder);
    abandoned.discard();
  }

  public OutputStream create(String name) throws IOException {
    return withFaces.contains(name)
        ? PrivateFiles.create(storage, staged(name))
        : storage.create(staged(name));
  }

  public void write(String name, String text) throws IOException {
    try (OutputStream out = create(name)) {
      out.write(Secrets.hide(text).getBytes(StandardCharsets.UTF_8));
    }
  }

  /**
   * Replaces the files of any earlier run with this one's. Of runs that overlap, the first to get
   * here stops the others.
   *
   * @param passed whether the run exits with 0, which {@code _SUCCESS} tells
   */
  public void finish(boolean passed) throws IOException {
    try {
      requireNotTaken();
      requireReplaceable();
      List<String> fresh = filesWithin(staging.fresh(), "");
      fresh.sort(ARRIVAL);
      write(Manifest.FILE, String.join("\n", fresh));
      fresh.add(Manifest.FILE);
      if (passed) {
        write(SUCCESS, "");
        fresh.add(SUCCESS);
      }
      fresh.sort(ARRIVAL);
      Optional<String> obstacle = notice.post();
      if (obstacle.isPresent()) {
        throw new InputException(obstacle.get());
      }
      // A rival may have come and gone before the notice was up.
      requireNotTaken();
      stopOtherRuns();
      requireReplaceable();
      requireFree(fresh);
      staging.replace(new Staging.Journal(earlierFiles(), fresh));
      requireNotTaken();
    } catch (IOException e) {
      requireNotTaken();
      throw e;
    }
  }

  /** Fails if another run has stopped this one, which explains any file that is missing. */
  public void requireNotTaken() throws IOException {
    if (staging.isTaken()) {
      throw new InputException(
          "Another run wrote to '"
              + show("")
              + "' at the same time, so this run's results are not there. Give each run a folder"
              + " of its own with --out.");
    }
  }

  @Override
  public void close() throws IOException {
    try {
      staging.discard();
    } finally {
      notice.withdraw();
    }
    if (!existed && storage.names(folder).isEmpty()) {
      files.delete(folder, false);
    }
  }

  private void requireOutputFolder() throws IOException {
    List<String> names = storage.names(folder);
    if (!names.isEmpty()
        && !names.contains(Manifest.FILE)
        && Staging.allIn(storage, folder).isEmpty()) {
      throw new UsageException(
          "'"
              + show("")
              + "' exists and is not an output folder, so it is never replaced."
              + " Give a new or empty folder with --out.");
    }
  }

  private void requireReplaceable() throws IOException {
    if (!overwrite && (isFile(SUCCESS) || isFile(METRICS))) {
      throw new UsageException(
          "'"
              + show("")
              + "' holds a finished run. Give another folder with --out, or replace the run with"
              + " --overwrite.");
    }
  }

  /** A run that may be alive is left to go on, unless the earlier result needs restoring. */
  private void clearStoppedRuns() throws IOException {
    for (Staging other : Staging.allIn(storage, folder)) {
      Holder holder = other.holder();
      if (holder == Holder.ALIVE) {
        throw new UsageException(
            "Another run is writing to '"
                + show("")
                + "'. Wait until it has ended, or give another folder with --out.");
      }
      if (holder == Holder.DEAD || other.halfDone().isPresent()) {
        try {
          refuseAtStart(notice.post());
          other.takeAndDiscard();
        } finally {
          notice.withdraw();
        }
      }
    }
  }

  private static void refuseAtStart(Optional<String> obstacle) {
    if (obstacle.isPresent()) {
      throw new UsageException(obstacle.get());
    }
  }

  /** Looks again until none is left, since a third run may have taken one first. */
  private void stopOtherRuns() throws IOException {
    // What is still there after some rounds is a live run's new files, or cannot be deleted.
    for (int round = 0; round < 3; round++) {
      for (Staging other : Staging.allIn(storage, folder)) {
        if (!other.equals(staging)) {
          requireNotTaken();
          other.takeAndDiscard();
        }
      }
    }
  }

  /** In the order in which they go. */
  private List<String> earlierFiles() throws IOException {
    List<String> names = new ArrayList<>();
    for (String name :
        Stream.concat(MARKERS.stream(), Manifest.read(storage, folder).stream())
            .distinct()
            .sorted(ARRIVAL.reversed())
            .toList()) {
      if (isFile(name)) {
        names.add(name);
      }
    }
    return names;
  }

  private boolean isFile(String name) throws IOException {
    try {
      return files.getFileStatus(Storage.resolve(folder, name)).isFile();
    } catch (FileNotFoundException e) {
      return false;
    }
  }

  /** Of {@code a/b}, {@code a} and {@code a/b}. */
  private static List<String> withFolders(String name) {
    List<String> names = new ArrayList<>();
    for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
      names.add(name.substring(0, slash));
    }
    names.add(name);
    return names;
  }

  private List<String> filesWithin(Path path, String prefix) throws IOException {
    List<String> found = new ArrayList<>();
    for (FileStatus entry : files.listStatus(path)) {
      String name = prefix + entry.getPath().getName();
      found.addAll(entry.isDirectory() ? filesWithin(entry.getPath(), name + "/") : List.of(name));
    }
    return found;
  }
}
