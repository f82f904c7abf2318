package penumbra.storage;

import org.apache.hadoop.fs.Path;

/**
 * The folder that a source's paths start from. Locations are joined as text: Hadoop's paths are
 * slow to make, and cancel a {@code ..} against a link where the operating system would not.
 */
public final class RootFolder {
  private final Path folder;
  private final String prefix;

  public RootFolder(Path folder) {
    this.folder = folder;
    String shown = Storage.show(folder);
    prefix = shown.endsWith("/") ? shown : shown + "/";
  }

  public boolean isLocal() {
    return prefix.startsWith("/");
  }

  /** The full location of a path within the folder. */
  public String locate(String path) {
    return prefix + path;
  }

  /** The full location of a list's entry, which may also be absolute or an address. */
  public String resolve(String entry) {
    return entry.startsWith("/") || Storage.isAddress(entry)
        ? Storage.show(Storage.resolve(folder, entry))
        : locate(entry);
  }
}
