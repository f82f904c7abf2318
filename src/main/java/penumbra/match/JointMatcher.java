package penumbra.match;

import java.util.Optional;
import penumbra.error.InputException;

/**
 * A matcher whose scores depend on everybody enrolled. Its templates keep the vectors, and its
 * scorer is fitted, deterministically, on the whole gallery in one JVM.
 */
public non-sealed interface JointMatcher extends Matcher {
  /** The most people, and template bytes, that a gallery may hold. */
  record Capacity(int people, long bytes) {}

  Capacity capacity();

  @Override
  default Optional<Extender> extender(byte[] template) {
    return Optional.of(GalleryRows.appending(this, template));
  }

  /**
   * Refuses a gallery that could not be searched.
   *
   * @param memory the most template bytes that one JVM of this run can take
   */
  default void requireRoom(int people, long bytes, long memory) {
    if (people > capacity().people()) {
      throw tooLarge(people + " people", capacity().people() + " people. Enrol fewer");
    }
    long most = Math.min(capacity().bytes(), memory);
    if (bytes > most) {
      throw tooLarge(
          "about " + (bytes >> 20) + " MB",
          (most >> 20) + " MB here. Use fewer images or dimensions");
    }
  }

  private static InputException tooLarge(String size, String limit) {
    return new InputException(
        "The gallery would hold "
            + size
            + ", but its matcher is fitted on everybody at once and takes at most "
            + limit
            + ", or use a method such as local-dfr or dfr, which has no limit.");
  }
}
