package penumbra.data;

import java.io.Serializable;

/** A file that was found and not used: a row of {@code inputs.csv}. */
public record Unused(String path, Status status, String reason) implements Serializable {
  public enum Status {
    /** Not meant to be a face. */
    SKIPPED,
    /** Meant to be a face, and unreadable. */
    FAILED
  }
}
