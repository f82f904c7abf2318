package penumbra.model;

import java.io.IOException;
import java.nio.file.NotDirectoryException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.model.FileName.Kind;
import penumbra.storage.Storage;

/** Where a model lives. Its version is its highest commit, and readers take no lock. */
public record ModelFolder(Directory directory) {
  private static final int MOST_RESTARTS = 10;

  /** Opening a version costs far less than working on it. */
  private static final int MOST_REOPENINGS = 100;

  /** Work on one version, which is thrown away if it fails. */
  @FunctionalInterface
  public interface Reading<T> {
    T read(Model model) throws IOException;
  }

  public static ModelFolder at(Storage storage, String location) {
    return new ModelFolder(Directory.at(storage, storage.locate(location)));
  }

  /** Whether this is a model, even a damaged or unfinished one, rather than a source. */
  public boolean holdsModelFiles() {
    try {
      return directory.names().stream().anyMatch(name -> FileName.parse(name).isPresent());
    } catch (IOException e) {
      return false;
    }
  }

  /** The current version. */
  public Model open() {
    return find()
        .orElseThrow(() ->
            new InputException(
                holdsModelFiles()
                    ? "'"
                        + directory.show()
                        + "' has no file '"
                        + FileName.commit(1)
                        + "', so its first enrolment has not finished. Run 'enroll' again."
                    : "There is no model in '"
                        + directory.show()
                        + "'. Check the path, or create one with 'enroll'."));
  }

  /**
   * Completes any commit that a writer has left half published in an object store. A writer that
   * opened the model without this would lose to that commit, once its own work was done.
   */
  public ModelFolder settle() {
    steadily(() -> drafted().map(this::complete));
    return this;
  }

  /** The current version; or else makes this an empty, private folder for a first one. */
  public Optional<Model> openOrPrepare() {
    Optional<Model> model = settle().find();
    if (model.isPresent()) {
      return model;
    }
    for (String name : names()) {
      if (FileName.parse(name).isEmpty() && !name.startsWith(".") && !name.equals("lost+found")) {
        throw new UsageException(
            "'"
                + directory.show()
                + "' is not a model and holds other files, such as '"
                + name
                + "'. Give a new or empty folder with --model.");
      }
    }
    try {
      directory.makePrivate();
    } catch (IOException e) {
      throw new InputException(
          "Cannot create '"
              + directory.show()
              + "' ("
              + ModelFile.reason(e)
              + "). Give another folder with --model.",
          e);
    }
    return model;
  }

  /**
   * Does the work on one whole version. If a writer deletes that version's files meanwhile, it
   * starts again on the new one.
   */
  public <T> T read(Model first, Reading<T> work) throws IOException {
    Model model = first;
    for (int restarts = 0; ; restarts++) {
      try {
        return work.read(model);
      } catch (Exception e) {
        if (isCurrent(model.commit())) {
          throw e;
        }
        requireFewerThan(MOST_RESTARTS, restarts);
      }
      model = open();
    }
  }

  boolean isCurrent(Commit commit) {
    return latest().map(commit::is).orElse(commit.version() == 0);
  }

  Optional<Commit> latest() {
    return steadily(this::readLatest);
  }

  /** That of a version's commit, so that a model which its owner has shared stays shared. */
  int modeAfter(long version) {
    FileName commit = FileName.commit(version);
    try {
      return Directory.OWNER_ONLY | (version == 0 ? 0 : directory.mode(commit));
    } catch (IOException e) {
      throw new ModelFile(directory, commit).unreadable(e);
    }
  }

  /** The model's own files, of any version. */
  List<FileName> files() {
    return names().stream().flatMap(name -> FileName.parse(name).stream()).toList();
  }

  /**
   * Deletes what this commit has made obsolete. Files for a later version may be a running writer's
   * and stay, while whoever wrote others for this version or an earlier one can no longer commit.
   */
  void sweep(Commit commit) {
    Set<FileName> live = commit.files();
    for (FileName file : files().stream().sorted(Comparator.comparing(FileName::kind)).toList()) {
      if (file.version() <= commit.version() && !live.contains(file)) {
        try {
          directory.delete(file);
        } catch (IOException e) {
          throw new InputException(
              "Cannot delete the obsolete file '"
                  + directory.show(file)
                  + "' ("
                  + ModelFile.reason(e)
                  + "), which may hold people who were removed. Check the permissions, and run"
                  + " the command again.",
              e);
        }
      }
    }
  }

  private Optional<Commit> drafted() {
    try {
      return Claim.drafted(this, versionAmong(files()) + 1);
    } catch (IOException e) {
      throw Storage.unreadable(directory.show(), e);
    }
  }

  /** Sweeps too, since it may be a removal, and the command may stop before its own change. */
  private Commit complete(Commit drafted) {
    Commit latest = new Publication(this, drafted, modeAfter(drafted.version() - 1)).run();
    sweep(latest);
    return latest;
  }

  private Optional<Model> find() {
    return steadily(() -> readLatest().map(commit -> Model.load(this, commit)));
  }

  private Optional<Commit> readLatest() {
    List<FileName> files = files();
    long version = versionAmong(files);
    if (version > 0) {
      return Optional.of(Commit.read(directory, version));
    }
    // Starting a new model here would delete people who might yet be recovered.
    long newest = files.stream().mapToLong(FileName::version).max().orElse(0);
    if (newest > 1) {
      throw new InputException(
          "The model in '"
              + directory.show()
              + "' has lost its commit, '"
              + FileName.commit(newest)
              + "' or a later one. Restore the model from a copy, or enrol into a new folder.");
    }
    return Optional.empty();
  }

  /** Repeats until the version is the same before and after, since a listing is not atomic. */
  private <T> T steadily(Supplier<T> read) {
    for (int restarts = 0; ; restarts++) {
      long version = versionAmong(files());
      try {
        T result = read.get();
        if (versionAmong(files()) == version) {
          return result;
        }
      } catch (InputException e) {
        if (versionAmong(files()) == version) {
          throw e;
        }
      }
      requireFewerThan(MOST_REOPENINGS, restarts);
    }
  }

  private void requireFewerThan(int most, int restarts) {
    if (restarts >= most) {
      throw new InputException(
          "The model in '"
              + directory.show()
              + "' keeps changing while it is read. Run the command when fewer others write to it,"
              + " or on a copy.");
    }
  }

  private static long versionAmong(List<FileName> files) {
    return files.stream()
        .filter(file -> file.kind() == Kind.COMMIT)
        .mapToLong(FileName::version)
        .max()
        .orElse(0);
  }

  private List<String> names() {
    try {
      return directory.names();
    } catch (NotDirectoryException e) {
      throw new InputException(
          "'" + directory.show() + "' is a file, and a model is a folder. Give the folder.", e);
    } catch (IOException e) {
      throw Storage.unreadable(directory.show(), e);
    }
  }
}
