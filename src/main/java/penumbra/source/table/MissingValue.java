package penumbra.source.table;

import java.util.Set;

/** What R, pandas, spreadsheets and databases write in a cell that has no value. */
public final class MissingValue {
  /** Case counts, since Na and Nan are names. */
  private static final Set<String> WORDS =
      Set.of(
          "",
          "NA",
          "N/A",
          "n/a",
          "#N/A",
          "#NA",
          "<NA>",
          "NaN",
          "nan",
          "-nan",
          "NaT",
          "NULL",
          "null",
          "(null)",
          "[NULL]",
          "<null>",
          "\\N",
          "None",
          "#REF!",
          "#VALUE!",
          "#NAME?",
          "#NUM!",
          "#DIV/0!",
          "N.A.",
          "n.a.",
          "undefined",
          "-",
          "?");

  private MissingValue() {}

  public static boolean matches(String cell) {
    return WORDS.contains(cell);
  }
}
