package penumbra.error;

/**
 * The command, an option or a recipe is wrong. The message says what, and what to write instead.
 */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }
}
