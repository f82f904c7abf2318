package penumbra.source;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import penumbra.error.Secrets;

/**
 * What is known of a photo besides its pixels.
 *
 * @param path as its list gave it, or relative to the folder given
 * @param subject who it shows, if that is known
 */
public record Label(String path, @Nullable String subject, Map<String, String> metadata)
    implements Serializable {
  public Label {
    path = Secrets.hide(path);
  }

  /**
   * The keys of the metadata that came from the user's own columns or named groups. What the path
   * alone gives is left out, even where a pack or a saved list has stored it in a column.
   */
  public SortedSet<String> ownKeys() {
    Map<String, String> derived = derivedFrom(path);
    SortedSet<String> keys = new TreeSet<>(metadata.keySet());
    keys.removeIf(key -> derived.containsKey(key) && derived.get(key).equals(metadata.get(key)));
    return keys;
  }

  public static Map<String, String> derivedFrom(String path) {
    String name = FileNames.stem(path.replace('\\', '/'));
    Map<String, String> derived = new HashMap<>(YaleLight.metadata(name));
    derived.put("name", name);
    return derived;
  }
}
