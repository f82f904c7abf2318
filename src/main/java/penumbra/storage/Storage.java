package penumbra.storage;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.error.Secrets;
import penumbra.error.UsageException;

/**
 * Hadoop's file systems, with every name taken literally. Local files go through {@code java.nio},
 * since Hadoop's own local writes leave checksum files and fork {@code chmod}.
 */
public final class Storage implements Serializable {
  private static final long serialVersionUID = 1;

  /** A scheme and a slash. One letter is a Windows drive, and any other colon is part of a name. */
  private static final Pattern ADDRESS = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:/");

  private static final List<String> HDFS = List.of("hdfs", "webhdfs", "swebhdfs");

  /** The setting that tells a driver on the cluster where its job was submitted. */
  public static final String WORKING_FOLDER = "penumbra.working.folder";

  private transient Configuration configuration;
  private transient SentFiles sent;

  public Storage(Configuration configuration) {
    this(configuration, SentFiles.NONE);
  }

  public Storage(Configuration configuration, SentFiles sent) {
    this.configuration = configuration;
    this.sent = sent;
  }

  public SentFiles sent() {
    return sent;
  }

  public Configuration configuration() {
    return configuration;
  }

  /** The full path of what a user typed. Without a scheme it is on the default file system. */
  public Path locate(String text) {
    if (text.isEmpty()) {
      throw new UsageException("A path is empty. If it came from a variable, set that.");
    }
    if (text.startsWith("~/")) {
      throw new UsageException(
          "Nothing expanded the ~ of '"
              + text
              + "'. Write ${HOME}, or ./~ for a folder of that name.");
    }
    Secrets.rememberPasswordOf(text);
    try {
      Path path = sent.find(text).orElseGet(() -> literal(text));
      FileSystem files = path.getFileSystem(configuration);
      // In cluster mode the driver runs in a scratch folder, not where the job was submitted.
      String submitted = configuration.getRaw(WORKING_FOLDER);
      return submitted != null && files instanceof LocalFileSystem
          ? path.makeQualified(files.getUri(), path(submitted))
          : files.makeQualified(path);
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          "Cannot reach '"
              + text
              + "': "
              + e.getMessage()
              + ". Check the path and its file system's settings"
              + (isAddress(text) && !text.contains("://")
                  ? ", or put ./ before a local name."
                  : "."),
          e);
    }
  }

  /** Whether the text names its file system, as {@code hdfs:/a} and {@code s3a://b/c} do. */
  public static boolean isAddress(String text) {
    return ADDRESS.matcher(text).lookingAt();
  }

  /** What a name, a path with slashes or a full address means within {@code folder}. */
  public static Path resolve(Path folder, String text) {
    return new Path(folder, literal(text));
  }

  /** Whether a path is the folder, or lies below it. */
  public static boolean isWithin(Path path, Path folder) {
    return path.equals(folder) || (!path.isRoot() && isWithin(path.getParent(), folder));
  }

  /** Where a path leads, through the links in as much of it as exists. */
  public static Path withoutLinks(Path path) throws IOException {
    Optional<java.nio.file.Path> file = local(path);
    if (file.isEmpty() || path.isRoot()) {
      return path;
    }
    return Files.exists(file.get())
        ? path(file.get().toRealPath().toUri().getPath())
        : resolve(withoutLinks(path.getParent()), path.getName());
  }

  /** The path as a user would write it. */
  public static String show(Path path) {
    return isLocal(path) ? path.toUri().getPath() : path.toString();
  }

  public static Optional<java.nio.file.Path> local(Path path) {
    return isLocal(path) ? local(path.toUri().getPath()) : Optional.empty();
  }

  /** Undoes {@link #show}. */
  public static Path path(String location) {
    return location.startsWith("/") ? new Path("file", null, location) : literal(location);
  }

  /**
   * The local file at a location that {@link #show} wrote. A name beyond ASCII goes by way of an
   * address, which is UTF-8 even in the bare locale that executors often have.
   */
  public static Optional<java.nio.file.Path> local(String location) {
    if (!location.startsWith("/")) {
      return Optional.empty();
    }
    if (isAscii(location)) {
      return Optional.of(java.nio.file.Path.of(location));
    }
    String escaped = URLEncoder.encode(location, StandardCharsets.UTF_8);
    return Optional.of(
        java.nio.file.Path.of(
            URI.create("file://" + escaped.replace("+", "%20").replace("%2F", "/"))));
  }

  /** A local file's name, in any locale. */
  public static String name(java.nio.file.Path file) {
    String name = String.valueOf(file.getFileName());
    return isAscii(name)
        ? name
        : file.toUri().getPath().replaceFirst("/$", "").replaceFirst("(?s).*/", "");
  }

  /** The error for a file or folder that the driver needs and cannot read. */
  public static InputException unreadable(String name, IOException cause) {
    String problem =
        cause instanceof NoSuchFileException || cause instanceof FileNotFoundException
            ? "there is no such file or folder. Check the path"
            : cause instanceof AccessDeniedException
                ? "permission is denied. Check who may read it"
                : String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return new InputException("Cannot read '" + name + "': " + problem + ".", cause);
  }

  public FileSystem fileSystem(Path path) throws IOException {
    FileSystem files = path.getFileSystem(configuration);
    return files instanceof LocalFileSystem checksummed ? checksummed.getRaw() : files;
  }

  /**
   * Whether a rename in this folder, which must exist, is known to be one step. An object store
   * copies and then deletes, and Hadoop has no capability that tells the two apart.
   */
  public boolean renamesAtomically(Path folder) throws IOException {
    // Resolved, since viewfs may lead to either.
    return isLocal(folder)
        || HDFS.contains(fileSystem(folder).resolvePath(folder).toUri().getScheme());
  }

  public InputStream open(Path path) throws IOException {
    Optional<java.nio.file.Path> file = local(path);
    return file.isPresent() ? Files.newInputStream(file.get()) : fileSystem(path).open(path);
  }

  /** Creates or replaces a file, and any folders above it. */
  public OutputStream create(Path path) throws IOException {
    Optional<java.nio.file.Path> file = local(path);
    if (file.isEmpty()) {
      return fileSystem(path).create(path, true);
    }
    createFolder(path.getParent());
    return new BufferedOutputStream(Files.newOutputStream(file.get()), 1 << 16);
  }

  /** Creates a folder and any above it, unless it exists. */
  public void createFolder(Path path) throws IOException {
    Optional<java.nio.file.Path> folder = local(path);
    if (folder.isEmpty()) {
      if (!fileSystem(path).mkdirs(path)) {
        throw new IOException("cannot create " + path);
      }
    } else if (!Files.isDirectory(folder.get())) {
      Files.createDirectories(folder.get());
    }
  }

  /** What a folder holds: nothing if it does not exist, and of a file its own name. */
  public List<String> names(Path path) throws IOException {
    try {
      return Stream.of(fileSystem(path).listStatus(path))
          .map(entry -> entry.getPath().getName())
          .toList();
    } catch (FileNotFoundException e) {
      return List.of();
    }
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 127) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** Hadoop's one-argument constructor would read anything before a colon as a scheme. */
  private static Path literal(String text) {
    if (!isAddress(text)) {
      return new Path(null, null, text);
    }
    Path path = new Path(text);
    // A host alone means its root, not the user's home there.
    return path.toUri().getPath().isEmpty() ? new Path(text + "/") : path;
  }

  @Serial
  private void writeObject(ObjectOutputStream out) throws IOException {
    // Configuration.write gzips each key's origin, which takes longer than a small job.
    Map<String, String> settings = new HashMap<>();
    configuration.forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
    out.writeObject(settings);
  }

  @Serial
  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    sent = SentFiles.NONE;
    configuration = new Configuration(false);
    ((Map<?, ?>) in.readObject())
        .forEach((key, value) -> configuration.set((String) key, (String) value));
  }
}
