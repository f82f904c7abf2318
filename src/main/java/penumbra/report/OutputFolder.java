package penumbra.report;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.data.Storage;
import penumbra.error.InputException;
import penumbra.error.UsageException;

/**
 * Where a run's files go. They are written aside and moved in at the end, so a run that fails
 * leaves earlier results whole. A manifest marks the folder and lists its files; no other is ever
 * deleted.
 */
public final class OutputFolder implements AutoCloseable {
  public static final String METRICS = "metrics.json";
  private static final String SUCCESS = "_SUCCESS";
  private static final String MANIFEST = ".penumbra-output";
  private static final String STAGING = "_unfinished-";

  private final Storage storage;
  private final Path folder;
  private final FileSystem files;
  private final boolean overwrite;
  private Path staging;
  private boolean existed;
  private boolean marked;
  private boolean finished;

  private OutputFolder(Storage storage, Path folder, boolean overwrite) throws IOException {
    this.storage = storage;
    this.folder = folder;
    this.overwrite = overwrite;
    files = storage.fileSystem(folder);
    staging = Storage.resolve(folder, STAGING + UUID.randomUUID());
  }

  /** Checks that a run may write here. Closing it unfinished takes back all that was written. */
  public static OutputFolder claim(Storage storage, String location, boolean overwrite) {
    Path folder = storage.locate(location);
    try {
      OutputFolder output = new OutputFolder(storage, folder, overwrite);
      output.existed = output.files.exists(folder);
      output.marked = output.checkReplaceable().contains(MANIFEST);
      if (!output.marked) {
        output.writeManifest(List.of());
      }
      return output;
    } catch (IOException e) {
      throw new InputException(
          "Cannot write to '" + location + "' (" + e + "). Give another folder with --out.", e);
    }
  }

  /** The files that replacing the run in a folder would delete: none, if it holds no run. */
  public static List<Path> filesOfRun(Storage storage, Path folder) throws IOException {
    return storage.fileSystem(folder).exists(Storage.resolve(folder, MANIFEST))
        ? readManifest(storage, folder).stream().map(name -> Storage.resolve(folder, name)).toList()
        : List.of();
  }

  /** Where a file will be once the run has finished, for a message. */
  public String show(String name) {
    return Storage.show(name.isEmpty() ? folder : Storage.resolve(folder, name));
  }

  /** Where a file or subfolder is written meanwhile, by an executor say. */
  public Path staged(String name) {
    return Storage.resolve(staging, name);
  }

  /** Takes back all that was written so far, for a run that starts again. */
  public void restart() throws IOException {
    files.delete(staging, true);
    staging = Storage.resolve(folder, STAGING + UUID.randomUUID());
  }

  public OutputStream create(String name) throws IOException {
    return storage.create(staged(name));
  }

  public void write(String name, String text) throws IOException {
    try (OutputStream out = create(name)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }

  /**
   * Replaces the files of any earlier run with this one's.
   *
   * @param passed whether the run exits with 0, which {@code _SUCCESS} tells
   */
  public void finish(boolean passed) throws IOException {
    checkReplaceable();
    List<String> fresh = filesWithin(staging, "");
    // This file says that a run has finished, so it is the first to go and the last to come.
    Comparator<String> metricsLast = Comparator.comparing(METRICS::equals);
    fresh.sort(metricsLast.thenComparing(Comparator.naturalOrder()));
    List<String> earlier = readManifest(storage, folder);
    requireNoOthersFile(fresh, Set.copyOf(earlier));
    finished = true;
    writeManifest(Stream.concat(earlier.stream(), fresh.stream()).distinct().toList());
    Stream<String> markers = Stream.of(SUCCESS, METRICS);
    for (String name : Stream.concat(markers, earlier.stream()).toList()) {
      delete(name);
    }
    for (String name : fresh) {
      moveIn(name);
    }
    writeManifest(fresh);
    for (String name : names(folder)) {
      if (name.startsWith(STAGING)) {
        files.delete(Storage.resolve(folder, name), true);
      }
    }
    if (passed) {
      storage.create(Storage.resolve(folder, SUCCESS)).close();
    }
  }

  @Override
  public void close() throws IOException {
    if (!finished) {
      files.delete(staging, true);
      if (!marked && names(folder).equals(List.of(MANIFEST))) {
        files.delete(existed ? Storage.resolve(folder, MANIFEST) : folder, true);
      }
    }
  }

  private List<String> checkReplaceable() throws IOException {
    List<String> names = names(folder);
    if (!names.isEmpty() && !names.contains(MANIFEST)) {
      throw new UsageException(
          "'"
              + show("")
              + "' exists and is not an output folder, so it is never replaced."
              + " Give a new or empty folder with --out.");
    }
    if (!overwrite && (names.contains(SUCCESS) || names.contains(METRICS))) {
      throw new UsageException(
          "'"
              + show("")
              + "' holds a finished run. Give another folder with --out, or replace the run with"
              + " --overwrite.");
    }
    return names;
  }

  private void requireNoOthersFile(List<String> fresh, Set<String> earlier) throws IOException {
    for (String name : fresh) {
      if (!name.equals(METRICS)
          && !earlier.contains(name)
          && files.exists(Storage.resolve(folder, name))) {
        throw new UsageException(
            "'"
                + show(name)
                + "' is not from an earlier run, so it is never replaced. Move it, or give another folder with --out.");
      }
    }
  }

  private void delete(String name) throws IOException {
    Path file = Storage.resolve(folder, name);
    files.delete(file, false);
    for (Path above = file.getParent();
        !above.equals(folder) && names(above).isEmpty();
        above = above.getParent()) {
      files.delete(above, false);
    }
  }

  private void moveIn(String name) throws IOException {
    Path target = Storage.resolve(folder, name);
    if (!files.exists(target.getParent())) {
      files.mkdirs(target.getParent());
    }
    if (!files.rename(staged(name), target)) {
      throw new IOException("cannot move '" + name + "' into '" + show("") + "'");
    }
  }

  /** What a folder holds; of a file, its own name. */
  private List<String> names(Path path) throws IOException {
    return entries(path).stream().map(entry -> entry.getPath().getName()).toList();
  }

  private List<FileStatus> entries(Path path) throws IOException {
    try {
      return List.of(files.listStatus(path));
    } catch (FileNotFoundException e) {
      return List.of();
    }
  }

  private List<String> filesWithin(Path path, String prefix) throws IOException {
    List<String> found = new ArrayList<>();
    for (FileStatus entry : entries(path)) {
      String name = prefix + entry.getPath().getName();
      found.addAll(entry.isDirectory() ? filesWithin(entry.getPath(), name + "/") : List.of(name));
    }
    return found;
  }

  private static List<String> readManifest(Storage storage, Path folder) throws IOException {
    try (InputStream in = storage.open(Storage.resolve(folder, MANIFEST))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(name -> !name.isBlank())
          .filter(
              name -> {
                Path file = Storage.resolve(folder, name);
                return !file.equals(folder) && Storage.isWithin(file, folder);
              })
          .toList();
    }
  }

  private void writeManifest(List<String> names) throws IOException {
    try (OutputStream out = storage.create(Storage.resolve(folder, MANIFEST))) {
      out.write(String.join("\n", names).getBytes(StandardCharsets.UTF_8));
    }
  }
}
