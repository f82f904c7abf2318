package penumbra.source.table;

import java.util.regex.Pattern;

/** Keeps text in a CSV cell from being run by a spreadsheet, with a leading apostrophe. */
public final class CellText {
  // Text that already looks guarded is guarded again, so that reading undoes writing exactly.
  private static final Pattern FORMULA = Pattern.compile("'*(?:[\\t\\r\\n]|\\s*[=+\\-@])");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

  private CellText() {}

  public static String guard(String text) {
    return needsGuard(text) ? "'" + text : text;
  }

  public static String unguard(String cell) {
    return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
  }

  private static boolean needsGuard(String text) {
    return !text.isEmpty()
        && !Character.isLetterOrDigit(text.charAt(0))
        && FORMULA.matcher(text).lookingAt()
        && !NUMBER.matcher(text).matches();
  }
}
