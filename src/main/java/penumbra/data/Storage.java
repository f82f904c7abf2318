package penumbra.data;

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
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.error.UsageException;

/**
 * Hadoop's file systems, with every name taken literally. Local files go through {@code java.nio},
 * since Hadoop's own local writes leave checksum files and fork {@code chmod}.
 */
public final class Storage implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Pattern WITH_SCHEME =
      Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+)://([^/]*)(.*)|(file):()(/.*)", Pattern.DOTALL);

  private transient Configuration configuration;

  public Storage(Configuration configuration) {
    this.configuration = configuration;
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
    try {
      Path path = literal(text);
      FileSystem files = path.getFileSystem(configuration);
      // In cluster mode the driver runs in a scratch folder, not where the job was submitted.
      String submitted = configuration.getRaw("penumbra.working.folder");
      return submitted != null && files instanceof LocalFileSystem
          ? path.makeQualified(files.getUri(), path(submitted))
          : files.makeQualified(path);
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          "Cannot reach '"
              + text
              + "': "
              + e.getMessage()
              + ". Check the path and its file system's settings.",
          e);
    }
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
  static Path path(String location) {
    return location.startsWith("/") ? new Path("file", null, location) : literal(location);
  }

  /**
   * The local file at a location that {@link #show} wrote. A name beyond ASCII goes by way of an
   * address, which is UTF-8 even in the bare locale that executors often have.
   */
  static Optional<java.nio.file.Path> local(String location) {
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
  static String name(java.nio.file.Path file) {
    String name = String.valueOf(file.getFileName());
    return isAscii(name) ? name : FileNames.name(file.toUri().getPath().replaceFirst("/$", ""));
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
    java.nio.file.Path folder = file.get().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return new BufferedOutputStream(Files.newOutputStream(file.get()), 1 << 16);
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
    Matcher address = WITH_SCHEME.matcher(text);
    if (!address.matches()) {
      return new Path(null, null, text);
    }
    int first = address.group(1) == null ? 4 : 1;
    String authority = address.group(first + 1);
    String rest = address.group(first + 2);
    return new Path(
        address.group(first), authority.isEmpty() ? null : authority, rest.isEmpty() ? "/" : rest);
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
    configuration = new Configuration(false);
    ((Map<?, ?>) in.readObject())
        .forEach((key, value) -> configuration.set((String) key, (String) value));
  }
}
