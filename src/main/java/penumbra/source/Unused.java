package penumbra.source;

import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A file that was found and not used: a row of {@code inputs.csv}.
 *
 * @param subject whose face failed, since a list may give several in one photo
 */
public record Unused(String path, @Nullable String subject, Status status, String reason)
    implements Serializable {
  public enum Status {
    /** Not meant to be a face. */
    SKIPPED,
    /** Meant to be a face, and unreadable. */
    FAILED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Unused skipped(String path, String reason) {
    return new Unused(path, null, Status.SKIPPED, reason);
  }

  public static Unused failed(String path, String reason) {
    return new Unused(path, null, Status.FAILED, reason);
  }

  public static Unused failed(Label photo, String reason) {
    return new Unused(photo.path(), photo.subject(), Status.FAILED, reason);
  }
}
