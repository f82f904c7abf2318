package penumbra.image;

import java.io.EOFException;
import java.util.Objects;

/** One photo cannot be used. It fails alone; the message is the reason, without a full stop. */
public class UnreadableImageException extends Exception {
  private static final long serialVersionUID = 1;

  public UnreadableImageException(String reason) {
    super(reason);
  }

  public static UnreadableImageException truncated() {
    return new UnreadableImageException("truncated: the file ends before its last pixel");
  }

  public static UnreadableImageException unknownRange() {
    return new UnreadableImageException(
        "its samples have no known range; save it with 8 or 16 bits a channel");
  }

  /** From whatever a library threw at a file's bytes. */
  public static UnreadableImageException damaged(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof OutOfMemoryError shortage) {
      // Some readers wrap it, but it is no fault of the file's.
      throw shortage;
    }
    return cause instanceof EOFException
        ? truncated()
        : new UnreadableImageException(
            "truncated or damaged: "
                + Objects.requireNonNullElse(cause.getMessage(), "its data make no sense"));
  }
}
