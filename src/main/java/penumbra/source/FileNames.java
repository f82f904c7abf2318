package penumbra.source;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import penumbra.image.codec.ImageFormat;

/** What a path, with forward slashes, says of its file. */
public final class FileNames {
  /** Where other names have an extension, Yale A's have one of these. */
  private static final Set<String> YALE_A_CONDITIONS =
      Set.of(
          "centerlight",
          "glasses",
          "happy",
          "leftlight",
          "noglasses",
          "normal",
          "rightlight",
          "sad",
          "sleepy",
          "surprised",
          "wink");

  private static final Set<String> OTHER_EXTENSIONS =
      Set.of("txt", "log", "info", "md", "csv", "tsv", "json", "xml", "html", "pdf", "zip", "gz");

  private FileNames() {}

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** In lower case, and empty if there is none. */
  public static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  /** The name without an image format's extension. */
  public static String stem(String path) {
    return ImageFormat.withoutExtension(name(path));
  }

  public static boolean isImage(String path) {
    return ImageFormat.isImageName(path) || YALE_A_CONDITIONS.contains(extension(path));
  }

  /** For where a file's first bytes are not at hand. */
  public static boolean isDocument(String path) {
    return !isImage(path)
        && (OTHER_EXTENSIONS.contains(extension(path)) || name(path).matches("README|LICEN[CS]E"));
  }

  /** Why a file found in a folder is not a face, whatever it holds. */
  public static Optional<String> reasonToSkip(String path) {
    String name = name(path);
    if (path.startsWith("__MACOSX/")
        || path.contains("/__MACOSX/")
        || path.contains("@eaDir/")
        || name.equalsIgnoreCase("Thumbs.db")
        || name.equalsIgnoreCase("desktop.ini")) {
      return Optional.of("a system file");
    }
    if (path.startsWith(".") || path.contains("/.")) {
      return Optional.of("a hidden file");
    }
    if (extension(name).equals("bad")) {
      return Optional.of("marked as bad by its name");
    }
    return YaleLight.isAmbient(name)
        ? Optional.of("an ambient frame, taken without a flash")
        : Optional.empty();
  }
}
