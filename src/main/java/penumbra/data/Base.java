package penumbra.data;

import org.apache.hadoop.fs.Path;

/**
 * The folder that a source's paths start from. Locations are joined as text: Hadoop's paths are
 * slow to make, and cancel a {@code ..} against a link where the operating system would not.
 */
final class Base {
  private final Path folder;
  private final String prefix;

  Base(Path folder) {
    this.folder = folder;
    String shown = Storage.show(folder);
    prefix = shown.endsWith("/") ? shown : shown + "/";
  }

  boolean isLocal() {
    return prefix.startsWith("/");
  }

  /** The full location of a path within the folder. */
  String locate(String path) {
    return prefix + path;
  }

  /** The full location of a list's entry, which may also be absolute or an address. */
  String resolve(String entry) {
    return entry.startsWith("/") || Storage.isAddress(entry)
        ? Storage.show(Storage.resolve(folder, entry))
        : locate(entry);
  }
}
