package penumbra.source;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The one spelling of a person's id. */
public final class SubjectId {
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\u00ad\\u180e\\u200b-\\u200f\\u202a-\\u202e\\u2060\\u2066-\\u2069\\ufeff]");
  private static final Pattern SPACE = Pattern.compile("\\p{Z}");

  private SubjectId() {}

  /** Composed, with plain spaces, and without invisible characters or outer space. May be empty. */
  public static String normalise(String id) {
    if (id.chars().allMatch(c -> c < 128)) {
      // Unlike strip, trim also drops the NULs that pad a fixed-width export.
      return id.trim();
    }
    String plain = SPACE.matcher(INVISIBLE.matcher(id).replaceAll("")).replaceAll(" ");
    return Normalizer.normalize(plain, Normalizer.Form.NFC).trim();
  }
}
