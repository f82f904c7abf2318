package penumbra.search;

import java.util.Locale;

/** What is said of a candidate. */
public enum Decision {
  MATCH,
  UNKNOWN,
  /** There is no threshold. */
  RANKED,
  FAILED,
  NO_FACE;

  private final String word = name().toLowerCase(Locale.ROOT);

  public String word() {
    return word;
  }
}
