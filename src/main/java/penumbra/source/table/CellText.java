package penumbra.source.table;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a cell holds: numbers, or text that a leading apostrophe keeps a spreadsheet from running.
 */
public final class CellText {
  // Text that already looks guarded is guarded again, so that reading undoes writing exactly.
  private static final Pattern FORMULA = Pattern.compile("'*(?:[\\t\\r\\n]|\\s*[=+\\-@])");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d+)?");
  private static final Pattern BETWEEN_NUMBERS =
      Pattern.compile("(?:np\\.\\w{1,9}|array|tensor)\\(|[()\\[\\],;\\s]");

  private CellText() {}

  public static String guard(String text) {
    return needsGuard(text) ? "'" + text : text;
  }

  public static String unguard(String cell) {
    return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
  }

  /**
   * A cell as a number, with a decimal point or comma. It may be infinite; NA or nothing is NaN.
   *
   * @param column for the {@link IllegalArgumentException} if it is no number
   */
  static double number(String column, String cell) {
    if (MissingValue.matches(cell)) {
      return Double.NaN;
    }
    String plain = cell.replace(',', '.').replace('\u2212', '-');
    try {
      return Double.parseDouble(plain);
    } catch (NumberFormatException e) {
      return switch (plain.toLowerCase(Locale.ROOT)) {
        case "nan", "na", "null", "none" -> Double.NaN;
        case "inf", "+inf" -> Double.POSITIVE_INFINITY;
        case "-inf" -> Double.NEGATIVE_INFINITY;
        default ->
            throw new IllegalArgumentException(
                column + " is '" + cell + "', where a number should be", e);
      };
    }
  }

  /** Those of a cell that holds a tuple or an array, as Python prints one; otherwise none. */
  static double[] numbers(String cell) {
    List<String> parts =
        BETWEEN_NUMBERS
            .splitAsStream(cell.replace('\u2212', '-'))
            .filter(part -> !part.isEmpty())
            .toList();
    return parts.stream().allMatch(NUMBER.asMatchPredicate())
        ? parts.stream().mapToDouble(Double::parseDouble).toArray()
        : new double[0];
  }

  private static boolean needsGuard(String text) {
    return !text.isEmpty()
        && !Character.isLetterOrDigit(text.charAt(0))
        && FORMULA.matcher(text).lookingAt()
        && !NUMBER.matcher(text).matches();
  }
}
