package penumbra.source.parquet;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.source.FileNames;
import penumbra.source.Listing;
import penumbra.source.ListingBuilder;
import penumbra.source.Origin;
import penumbra.source.ReadOptions;
import penumbra.source.Unused;
import penumbra.source.folder.FolderNaming;
import penumbra.source.table.Columns;
import penumbra.storage.Parallel;
import penumbra.storage.RootFolder;
import penumbra.storage.Storage;

/**
 * Parquet with a column of image files or of embeddings, listed without reading that column. With a
 * column for the person it is read as a list. Without, it is what Spark's {@code binaryFile} made
 * of a folder, and is read as that folder.
 */
public final class ParquetSource {
  private record Row(String path, Origin origin, Columns columns, Map<String, String> cells) {}

  private final Storage storage;
  private final RootFolder root;
  private final ReadOptions options;
  private final ListingBuilder listing;

  public ParquetSource(Storage storage, RootFolder root, ReadOptions options) {
    this.storage = storage;
    this.root = root;
    this.options = options;
    listing = new ListingBuilder(options);
  }

  /** The table in these files, beside which its folder holds some {@code others}. */
  public Listing list(List<String> files, List<Unused> others) {
    List<Row> rows = Parallel.map(root, files, this::rows).stream().flatMap(List::stream).toList();
    // A slip in the name of the ids' column must not leave the labels to a guess.
    boolean named = options.columns().names().containsKey(Columns.SUBJECT);
    Optional<Row> labelled =
        rows.stream()
            .filter(row ->
                row.columns.subject() != null
                    || row.columns.path() == null
                    || (named && !row.cells.isEmpty()))
            .findFirst();
    if (labelled.isEmpty()) {
      return asFolder(rows, others);
    }
    rows.forEach(row -> add(row, new HashMap<>()));
    return listing.build(root.locate(""), others, labelled.get().columns.labelling());
  }

  private Listing asFolder(List<Row> rows, List<Unused> others) {
    int start = commonFolderLength(rows);
    List<Row> images = new ArrayList<>();
    List<Unused> skipped = new ArrayList<>(others);
    for (Row row : rows) {
      FileNames.reasonToSkip(row.path.substring(start))
          .or(() -> FileNames.isDocument(row.path) ? Optional.of("not an image") : Optional.empty())
          .filter(reason -> !row.origin.isEmbedding())
          .ifPresentOrElse(
              reason -> skipped.add(Unused.skipped(row.path, reason)), () -> images.add(row));
    }
    if (!images.isEmpty() && images.get(0).columns.ignoresIds()) {
      images.forEach(row -> add(row, new HashMap<>()));
      return listing.build(root.locate(""), skipped, images.get(0).columns.labelling());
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
      ParquetColumns columns =
          new ParquetColumns(table.footer(), partition.keySet(), options.columns());
      List<Row> rows = new ArrayList<>();
      for (int index = 0; index < table.groups().size(); index++) {
        Map<String, List<@Nullable String>> values = columns.read(table, index);
        Origin.RowGroup group =
            new Origin.RowGroup(table.version(), index, columns.content, columns.embeddings);
        for (int row = 0; row < table.groups().get(index).getRowCount(); row++) {
          Map<String, String> cells = new HashMap<>();
          for (Map.Entry<String, List<@Nullable String>> column : values.entrySet()) {
            cells.put(column.getKey(), Objects.requireNonNullElse(column.getValue().get(row), ""));
          }
          cells.putAll(partition);
          String name = cells.remove(columns.meaning.path());
          rows.add(
              new Row(
                  name == null || name.isEmpty() ? file + "#" + rows.size() : name,
                  new Origin.ParquetRow(group, row),
                  columns.meaning,
                  Map.copyOf(cells)));
        }
      }
      return rows;
    } catch (IOException e) {
      throw Storage.unreadable(location, e);
    } catch (IllegalArgumentException e) {
      throw new InputException("In '" + location + "', " + e.getMessage() + ".", e);
    } catch (RuntimeException e) {
      throw new InputException(
          "'" + location + "' is damaged, or is not Parquet. Write or copy it again.", e);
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
}
