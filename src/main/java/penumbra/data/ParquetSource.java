package penumbra.data;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import penumbra.error.InputException;

/**
 * Parquet with the columns {@code path} and {@code content}, listed without reading the latter.
 * With a column for the person it is read as a list. Without, it is what Spark's {@code binaryFile}
 * made of a folder, and is read as that folder.
 */
final class ParquetSource {
  private record Row(String path, Origin origin, Columns columns, Map<String, String> cells) {}

  private final Storage storage;
  private final Base root;
  private final ReadOptions options;
  private final ListingBuilder listing;

  ParquetSource(Storage storage, Base root, ReadOptions options) {
    this.storage = storage;
    this.root = root;
    this.options = options;
    listing = new ListingBuilder(options);
  }

  /** A table's writers keep unfinished work in folders such as {@code _temporary}. */
  static boolean isPart(String path) {
    return FileNames.extension(path).equals("parquet")
        && FileNames.reasonToSkip(path).isEmpty()
        && !path.matches("(.*/)?_[^/=]*/.*");
  }

  static boolean isContent(Type column) {
    return column.getName().equalsIgnoreCase(Columns.CONTENT)
        && isSingle(column)
        && column.asPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BINARY;
  }

  Listing list(List<String> files) {
    List<Row> rows = Parallel.map(root, files, this::rows).stream().flatMap(List::stream).toList();
    Optional<Row> labelled = rows.stream().filter(row -> row.columns.subject() != null).findFirst();
    if (labelled.isEmpty()) {
      return asFolder(rows);
    }
    rows.forEach(row -> add(row, new HashMap<>()));
    return listing.build(root.locate(""), List.of(), labelled.get().columns.labelling());
  }

  private Listing asFolder(List<Row> rows) {
    int start = commonFolderLength(rows);
    List<Row> images = new ArrayList<>();
    List<Unused> skipped = new ArrayList<>();
    for (Row row : rows) {
      FileNames.reasonToSkip(row.path.substring(start))
          .or(() -> FileNames.isDocument(row.path) ? Optional.of("not an image") : Optional.empty())
          .ifPresentOrElse(
              reason -> skipped.add(Unused.skipped(row.path, reason)), () -> images.add(row));
    }
    FolderNaming naming =
        new FolderNaming(
            images.stream().map(row -> row.path.substring(start)).toList(), options.pattern());
    images.forEach(row -> add(row, naming.cells(row.path.substring(start))));
    return listing.build(root.locate(""), skipped, naming.labelling());
  }

  private static int commonFolderLength(List<Row> rows) {
    String first = rows.isEmpty() ? "" : rows.get(0).path;
    int length = first.lastIndexOf('/') + 1;
    for (Row row : rows) {
      while (!row.path.regionMatches(0, first, 0, length)) {
        length = first.lastIndexOf('/', length - 2) + 1;
      }
    }
    return length;
  }

  private void add(Row row, Map<String, String> cells) {
    cells.putAll(row.cells);
    try {
      listing.add(row.columns, row.path, row.origin, cells);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "In '"
              + root.locate("")
              + "', the position of '"
              + row.path
              + "' is wrong: "
              + e.getMessage()
              + ".",
          e);
    }
  }

  private List<Row> rows(String file) {
    String location = root.locate(file);
    try (ParquetFile table = new ParquetFile(storage, location)) {
      Map<String, String> partition = partition(file);
      List<Type> columns = table.columns().stream().filter(ParquetSource::isMetadata).toList();
      List<String> names =
          new ArrayList<>(columns.stream().map(column -> Columns.name(column.getName())).toList());
      names.addAll(partition.keySet());
      Columns meaning = meaning(location, names);
      if (meaning.path() == null || table.columns().stream().noneMatch(ParquetSource::isContent)) {
        throw new InputException(
            "'"
                + location
                + "' needs a text column 'path' and a binary column 'content', but has "
                + table.columns().stream().map(Type::getName).toList()
                + ".");
      }
      List<Row> rows = new ArrayList<>();
      for (int index = 0; index < table.groupCount(); index++) {
        Origin.RowGroup group = table.group(index);
        table.read(
            index,
            columns,
            (values, place) -> {
              Map<String, String> cells = new HashMap<>();
              for (int i = 0; i < names.size(); i++) {
                cells.put(
                    names.get(i),
                    i < columns.size()
                        ? text(values, i)
                        : partition.getOrDefault(names.get(i), ""));
              }
              String name = cells.remove(meaning.path());
              rows.add(
                  new Row(
                      name == null || name.isEmpty() ? file + "#" + rows.size() : name,
                      new Origin.ParquetRow(group, place),
                      meaning,
                      Map.copyOf(cells)));
            });
      }
      return rows;
    } catch (IOException e) {
      throw Storage.unreadable(location, e);
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new InputException(
          "'" + location + "' is damaged, or is not Parquet. Write or copy it again.", e);
    }
  }

  private Columns meaning(String location, List<String> names) {
    try {
      return new Columns(names, options.columns());
    } catch (IllegalArgumentException e) {
      throw new InputException("In '" + location + "', " + e.getMessage() + ".", e);
    }
  }

  /** The columns that {@code partitionBy} moved into folder names, such as {@code subject_id=7}. */
  private static Map<String, String> partition(String file) {
    Map<String, String> columns = new HashMap<>();
    for (String folder : file.substring(0, file.lastIndexOf('/') + 1).split("/", -1)) {
      String[] pair = folder.split("=", 2);
      if (pair.length == 2) {
        String value = URLDecoder.decode(pair[1].replace("+", "%2B"), StandardCharsets.UTF_8);
        columns.put(Columns.name(pair[0]), value.equals("__HIVE_DEFAULT_PARTITION__") ? "" : value);
      }
    }
    return columns;
  }

  private static String text(Group values, int column) {
    return values.getFieldRepetitionCount(column) == 0 ? "" : values.getValueToString(column, 0);
  }

  /** Text, numbers and flags. */
  private static boolean isMetadata(Type column) {
    if (!isSingle(column) || isContent(column) || isFileLength(column)) {
      return false;
    }
    LogicalTypeAnnotation meaning = column.getLogicalTypeAnnotation();
    return switch (column.asPrimitiveType().getPrimitiveTypeName()) {
      case BINARY -> meaning instanceof LogicalTypeAnnotation.StringLogicalTypeAnnotation;
      case INT96, FIXED_LEN_BYTE_ARRAY -> false;
      case BOOLEAN, INT32, INT64, FLOAT, DOUBLE ->
          meaning == null || meaning instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation;
    };
  }

  private static boolean isFileLength(Type column) {
    return column.getName().equals("length")
        && column.asPrimitiveType().getPrimitiveTypeName() != PrimitiveTypeName.BINARY;
  }

  private static boolean isSingle(Type column) {
    return column.isPrimitive() && !column.isRepetition(Type.Repetition.REPEATED);
  }
}
