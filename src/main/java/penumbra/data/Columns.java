package penumbra.data;

import java.util.List;
import java.util.Locale;

/** The columns that mean something in a list or a Parquet source. */
public final class Columns {
  static final String PATH = "path";
  static final String SUBJECT = "subject_id";
  static final String CONTENT = "content";

  /** In the order of {@link penumbra.image.Eyes}' components. */
  public static final List<String> EYES = List.of("reye_x", "reye_y", "leye_x", "leye_y");

  private static final List<String> PATH_NAMES = List.of(PATH, "filename", "file");
  private static final List<String> SUBJECT_NAMES = List.of(SUBJECT, "subject", "label");

  private Columns() {}

  /** A column's name as it is compared: in lower case, with spaces as underscores. */
  public static String name(String written) {
    return written.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
  }

  /** Where the path is among these columns, or -1. */
  static int path(List<String> columns) {
    return first(PATH_NAMES, columns);
  }

  /** Where the person's id is among these columns, or -1. */
  static int subject(List<String> columns) {
    return first(SUBJECT_NAMES, columns);
  }

  private static int first(List<String> names, List<String> columns) {
    return names.stream().mapToInt(columns::indexOf).filter(at -> at >= 0).findFirst().orElse(-1);
  }
}
