package penumbra.source;

import java.io.Serializable;
import java.util.Locale;

/** A file that was found and not used: a row of {@code inputs.csv}. */
public record Unused(String path, Status status, String reason) implements Serializable {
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
    return new Unused(path, Status.SKIPPED, reason);
  }

  public static Unused failed(String path, String reason) {
    return new Unused(path, Status.FAILED, reason);
  }
}
