package penumbra.error;

import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Finds a failure that is the user's to fix inside another, since Spark wraps what a task threw.
 */
public final class UserFault {
  private UserFault() {}

  /** The outermost {@link UsageException} or {@link InputException}. */
  public static Optional<RuntimeException> within(Throwable failure) {
    return ExceptionUtils.getThrowableList(failure).stream()
        .filter(cause -> cause instanceof UsageException || cause instanceof InputException)
        .map(RuntimeException.class::cast)
        .findFirst();
  }
}
