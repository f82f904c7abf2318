package penumbra.source.table;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import penumbra.source.FileNames;

/**
 * The columns of a list that has no header: a path and perhaps an id, or as the user numbers them.
 */
record HeaderlessList(ColumnMapping mapping) {
  private static final Pattern EXTENSION_AND_SPACE = Pattern.compile("\\.\\w++(?= )");

  boolean isNumbered() {
    return mapping.names().values().stream().anyMatch(name -> name.matches("\\d+"));
  }

  /**
   * The mapping is one for all of a run's sources, so the column that it names may be another's.
   */
  String labelling() {
    String named = mapping.names().get(Columns.SUBJECT);
    return "from beside each path, as the list has no header"
        + (named == null
            ? ""
            : ", and so no column '"
                + named
                + "'. To choose one, give --columns subject_id=NUMBER");
  }

  /** Paths and names hold spaces, so those rows go whole to {@link #splitAfterPath}. */
  List<Character> separators() {
    return isNumbered() ? CsvLayout.SEPARATORS_AND_SPACE : CsvLayout.SEPARATORS;
  }

  /** The names for a first row's cells, or none if it is not such a list's. */
  List<String> columns(List<String> cells) {
    if (isNumbered()) {
      List<String> names =
          IntStream.rangeClosed(1, cells.size())
              .mapToObj(
                  n -> n == 1 && !mapping.names().containsKey(Columns.PATH) ? Columns.PATH : "" + n)
              .toList();
      return Columns.pathAmong(names, mapping) == null ? List.of() : names;
    }
    if (cells.size() > 1 && FileNames.isImage(cells.get(1))) {
      return isPath(cells.get(0)) ? List.of() : List.of(Columns.SUBJECT, Columns.PATH);
    }
    if (cells.isEmpty() || !isPath(cells.get(0))) {
      return List.of();
    }
    if (cells.size() == 1) {
      return cells.get(0).matches(".*\\.\\w+[,;|].*") ? List.of() : List.of(Columns.PATH);
    }
    return cells.stream().skip(2).allMatch(String::isEmpty)
        ? List.of(Columns.PATH, Columns.SUBJECT)
        : List.of();
  }

  /**
   * Moves what follows an image's name and a space from a row's path to its id, if anything does.
   */
  static boolean splitAfterPath(Map<String, String> cells) {
    String row = cells.getOrDefault(Columns.PATH, "");
    Matcher extension = EXTENSION_AND_SPACE.matcher(row);
    while (extension.find()) {
      if (FileNames.isImage(extension.group())) {
        String id = row.substring(extension.end()).strip();
        List<String> words = Stream.of(id.split("\\s+")).toList();
        if (words.stream().anyMatch(FileNames::isImage)
            || (words.size() > 1 && words.stream().anyMatch(word -> word.matches("[-+\\d.]+")))) {
          throw new IllegalArgumentException(
              "the path is followed by '"
                  + id
                  + "', which is more than an id. Add a header, or"
                  + " number the columns, as in --columns path=1,subject_id=2");
        }
        cells.put(Columns.PATH, row.substring(0, extension.end()));
        cells.put(Columns.SUBJECT, MissingValue.matches(id) ? "" : id.replaceAll("^\"|\"$", ""));
        return true;
      }
    }
    return false;
  }

  private static boolean isPath(String cell) {
    return cell.matches(".*[./\\\\].*");
  }
}
