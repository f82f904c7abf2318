package penumbra.error;

import java.util.List;

/** Ids for a message, which stays one line however many there are. */
public final class Names {
  private static final int MOST_NAMED = 10;

  private Names() {}

  public static String some(List<String> names) {
    return String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())))
        + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
  }
}
