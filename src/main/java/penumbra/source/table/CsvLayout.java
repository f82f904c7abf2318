package penumbra.source.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import penumbra.source.FileNames;

/**
 * Where a table starts, and what separates its cells.
 *
 * @param linesAbove its first row: any title, and the header
 */
record CsvLayout(char separator, int linesAbove, List<String> columns, boolean headed) {
  static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
  static final List<Character> SEPARATORS_AND_SPACE = List.of('\t', ';', ',', '|', ' ');

  /** Spaces are tried last, since they also part the words of a title. */
  static Optional<CsvLayout> headed(List<String> lines, Predicate<List<String>> isHeader) {
    for (int line = 0; line < lines.size(); line++) {
      CsvLayout best = null;
      for (char separator : List.of(',', '\t', ';', '|')) {
        if (separator == ',' || lines.get(line).indexOf(separator) >= 0) {
          List<String> names = names(cells(lines.get(line), separator));
          if ((best == null || names.size() > best.columns.size()) && isHeader.test(names)) {
            best = new CsvLayout(separator, line + 1, names, true);
          }
        }
      }
      if (best != null) {
        return Optional.of(best);
      }
    }
    return spaced(lines, isHeader);
  }

  /** The first separator at which {@code columnsOf} knows the first row, or else one cell a row. */
  static Optional<CsvLayout> headerless(
      List<String> lines, List<Character> separators, UnaryOperator<List<String>> columnsOf) {
    for (int line = 0; line < lines.size(); line++) {
      String text = lines.get(line).strip();
      // CelebA's lists start with their count of rows.
      if (text.matches("\\d*+|[,;]++|#\\s.*|sep=.?")) {
        continue;
      }
      for (char separator : separators) {
        List<String> cells = cells(lines.get(line), separator);
        List<String> columns = cells.size() > 1 ? columnsOf.apply(cells) : List.of();
        if (!columns.isEmpty()) {
          return Optional.of(new CsvLayout(separator, line, columns, false));
        }
      }
      List<String> columns = columnsOf.apply(cells(text, '\t'));
      return columns.isEmpty()
          ? Optional.empty()
          : Optional.of(new CsvLayout('\t', line, columns, false));
    }
    return Optional.empty();
  }

  /** Whether a line above the header is no title, as where a list without one was put first. */
  boolean isRow(String line) {
    List<String> cells = cells(line, separator);
    return cells.size() == columns.size()
        && !line.startsWith("#")
        && cells.stream().anyMatch(cell -> FileNames.isImage(cell) && !cell.contains(" "));
  }

  static List<String> names(List<String> cells) {
    return cells.stream().map(CellText::unguard).map(Columns::name).toList();
  }

  private static Optional<CsvLayout> spaced(List<String> lines, Predicate<List<String>> isHeader) {
    for (int line = 0; line + 1 < Math.min(lines.size(), 10); line++) {
      List<String> names = names(cells(lines.get(line).replaceFirst("^#", ""), ' '));
      List<String> below = cells(lines.get(line + 1), ' ');
      if (names.size() > 1 && below.size() == names.size() + 1) {
        // CelebA does not name its column of files, nor R its column of row numbers.
        if (FileNames.isImage(below.get(0)) && !isHeader.test(names)) {
          names = Stream.concat(Stream.of(Columns.PATH), names.stream()).toList();
        } else if (below.get(0).equals("1")) {
          names = Stream.concat(Stream.of(""), names.stream()).toList();
        }
      }
      if (names.size() > 1 && below.size() == names.size() && isHeader.test(names)) {
        return Optional.of(new CsvLayout(' ', line + 1, names, true));
      }
    }
    return Optional.empty();
  }

  private static List<String> cells(String line, char separator) {
    try {
      CsvRows.Row row = CsvRows.of(new StringReader(line), separator).next();
      return row.isEnd() || row.hasOpenQuote() ? List.of() : row.cells();
    } catch (CsvParseException e) {
      // The quotes show that this is not the separator.
      return List.of();
    }
  }
}
