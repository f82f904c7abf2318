package penumbra.image;

/** One photo cannot be used. It fails alone; the message is the reason, without a full stop. */
public final class UnreadableImageException extends Exception {
  private static final long serialVersionUID = 1;

  public UnreadableImageException(String reason) {
    super(reason);
  }

  static UnreadableImageException truncated() {
    return new UnreadableImageException("truncated: the file ends before its last pixel");
  }
}
