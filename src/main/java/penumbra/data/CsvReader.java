package penumbra.data;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;

/**
 * Streams a table as spreadsheets save it. The header is the first line that names the wanted
 * columns; names are compared in lower case, with spaces as underscores. Blank rows are passed
 * over. Every fault is an {@link InputException} that names the file and the line.
 *
 * <pre>{@code
 * try (CsvReader table = CsvReader.open(storage, file, "probe", "score")) {
 *   int score = table.column("score");
 *   while (table.next()) { ... table.number(score) ... }
 * }
 * }</pre>
 */
public final class CsvReader implements AutoCloseable {
  private static final int LONGEST_CELL = 1 << 16;
  private static final int MOST_COLUMNS = 4096;
  private static final Pattern NUMBER_OR_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

  private final String name;
  private final CsvParser parser;
  private final List<String> columns;
  private final boolean headed;
  private final int titleLines;
  private String[] header = {};
  private String[] row = {};

  /** Opens a table whose header has all the {@code wanted} columns, and perhaps others. */
  public static CsvReader open(Storage storage, Path file, String... wanted) {
    return open(
        storage, file, names -> names.containsAll(List.of(wanted)), String.join(",", wanted));
  }

  /**
   * Opens a table whose header is the first line that {@code isHeader} accepts.
   *
   * @param example a header that would do, for the message if there is none
   */
  public static CsvReader open(
      Storage storage, Path file, Predicate<List<String>> isHeader, String example) {
    CsvReader table = new CsvReader(storage, file, isHeader, List.of());
    if (!table.headed) {
      table.close();
      throw table.noHeader(example);
    }
    return table;
  }

  /** If no line is a header, every line is a row of the {@code assumed} columns. */
  CsvReader(Storage storage, Path file, Predicate<List<String>> isHeader, List<String> assumed) {
    name = Storage.show(file);
    try {
      InputStream bytes = storage.open(file);
      try {
        CsvText text = CsvText.of(name, bytes, isHeader);
        headed = text.headed();
        titleLines = text.titleLines();
        parser = new CsvParser(settings(headed));
        parser.beginParsing(text.reader());
        header = headed ? Objects.requireNonNullElse(parser.parseNext(), header) : header;
      } catch (IOException | TextParsingException e) {
        bytes.close();
        throw e;
      }
    } catch (IOException | TextParsingException e) {
      throw unreadable(e);
    }
    columns = headed ? Stream.of(header).map(Columns::name).toList() : assumed;
    for (String column : columns) {
      if (!column.isEmpty() && columns.indexOf(column) != columns.lastIndexOf(column)) {
        close();
        throw problem("two columns are named '" + column + "'. Rename one");
      }
    }
  }

  /** The header's names, in lower case. */
  public List<String> columns() {
    return columns;
  }

  /** The place of a column, or -1, whose cells are all empty. */
  public int column(String lowerCaseName) {
    return columns.indexOf(lowerCaseName);
  }

  /** Moves to the next row, if there is one. */
  public boolean next() {
    try {
      for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
        row = cells;
        int filled = cells.length;
        while (filled > 0 && cells[filled - 1].isEmpty()) {
          filled--;
        }
        // Files joined with cat repeat their header.
        if (filled > 0 && !Arrays.equals(cells, header)) {
          checkShape(filled);
          return true;
        }
      }
      return false;
    } catch (TextParsingException e) {
      throw unreadable(e);
    }
  }

  /** A cell of the current row: empty if the row stops short of it. */
  public String text(int column) {
    return column < 0 || column >= row.length ? "" : CellText.unguard(row[column]);
  }

  /** A cell as a number, with a decimal point or comma. It may be NaN or infinite. */
  public double number(int column) {
    String cell = text(column);
    if (cell.indexOf(',') >= 0
        && parser.getDetectedFormat().getDelimiter() != ';'
        && NUMBER_OR_THOUSANDS.matcher(cell).matches()) {
      throw problem(
          "the comma in '"
              + cell
              + "' may mark decimals or thousands. Write it with a point, or none");
    }
    try {
      return Double.parseDouble(cell.replace(',', '.'));
    } catch (NumberFormatException e) {
      return switch (cell.toLowerCase(Locale.ROOT)) {
        case "nan" -> Double.NaN;
        case "inf", "+inf" -> Double.POSITIVE_INFINITY;
        case "-inf" -> Double.NEGATIVE_INFINITY;
        default ->
            throw problem(columns.get(column) + " is '" + cell + "', where a number should be");
      };
    }
  }

  /** An error at the current row, from a cause and a fix that lack the last full stop. */
  public InputException problem(String causeAndFix) {
    long line = titleLines + Math.max(1, parser.getContext().currentLine());
    return new InputException("'" + name + "', line " + line + ": " + causeAndFix + ".");
  }

  boolean hasHeader() {
    return headed;
  }

  InputException noHeader(String example) {
    return new InputException(
        "'"
            + name
            + "' has no header that names its columns. Start it with a line such as '"
            + example
            + "'.");
  }

  @Override
  public void close() {
    parser.stopParsing();
  }

  private void checkShape(int filled) {
    if (filled > columns.size() || row[filled - 1].indexOf('\n') >= 0) {
      String written = parser.getContext().currentParsedContent().strip();
      long quotes = written.chars().filter(c -> c == '"').count();
      if (quotes % 2 == 1) {
        throw problem("a quote opened above is never closed. Close it");
      }
      if (quotes == 0 && written.lines().count() > 1) {
        throw problem("the file mixes Windows and Unix line ends. Save it with one kind");
      }
    }
    if (filled > columns.size()) {
      throw problem(
          "the row has "
              + filled
              + " cells for the columns "
              + columns
              + ". Name every column in a header, and put quotes around text that holds the separator");
    }
  }

  private static CsvParserSettings settings(boolean headed) {
    CsvParserSettings settings = new CsvParserSettings();
    settings.setLineSeparatorDetectionEnabled(true);
    // Quotes are not detected: the apostrophe that guards a formula would be taken for one.
    settings.setDelimiterDetectionEnabled(true, ';', '\t', ',');
    if (headed) {
      // Paths and decimal commas below the header would only mislead the detection.
      settings.setFormatDetectorRowSampleCount(1);
    }
    settings.setCommentProcessingEnabled(false);
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.RAISE_ERROR);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setMaxCharsPerColumn(LONGEST_CELL);
    settings.setMaxColumns(MOST_COLUMNS);
    settings.setReadInputOnSeparateThread(false);
    return settings;
  }

  private InputException unreadable(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CharacterCodingException) {
        return new InputException(
            "'" + name + "' is not UTF-8 text. If it is a table, save it as \"CSV UTF-8\".",
            failure);
      }
      if (cause instanceof IOException io) {
        return Storage.unreadable(name, io);
      }
    }
    long line = titleLines + 1 + ((TextParsingException) failure).getLineIndex();
    return new InputException(
        "'"
            + name
            + "', line "
            + line
            + ": a quote is out of place, or the row is past the limit of "
            + MOST_COLUMNS
            + " cells of "
            + LONGEST_CELL
            + " characters. Close each quote, and double those within text.",
        failure);
  }
}
