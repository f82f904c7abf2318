package penumbra.source.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import penumbra.source.FileNames;
import penumbra.source.Listing;
import penumbra.source.ListingBuilder;
import penumbra.source.Origin;
import penumbra.source.ReadOptions;
import penumbra.storage.RootFolder;
import penumbra.storage.Storage;

/** A table of paths: ours, Bob's, or without a header as OpenCV's and CelebA's. */
public final class ListSource {
  private static final String HEADER_ADVICE =
      "such as 'path,subject_id', or say which they are by name or number, as in"
          + " --columns path=photo,subject_id=2";

  /** The last row of a spreadsheet, or of text copied from a page. */
  private static final Pattern NO_FILE = Pattern.compile("(?i)(?:grand )?totals?:?|sum:?|```");

  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d{1,5}E\\+\\d\\d");
  private static final Pattern CELL_END = Pattern.compile("[,;|\\t]");

  private final Storage storage;
  private final Path file;
  private final RootFolder root;
  private final ReadOptions options;
  private final HeaderlessList headerless;

  public ListSource(Storage storage, Path file, ReadOptions options) {
    this.storage = storage;
    this.file = file;
    this.options = options;
    String given = options.root();
    root = new RootFolder(given == null ? file.getParent() : storage.locate(given));
    headerless = new HeaderlessList(options.columns());
  }

  public Listing list() {
    Listing listing;
    try (CsvReader table =
        new CsvReader(
            storage,
            file,
            options.encoding(),
            this::isHeader,
            headerless.separators(),
            headerless::columns,
            HEADER_ADVICE)) {
      try {
        listing = read(table);
      } catch (IllegalArgumentException e) {
        throw table.problem(String.valueOf(e.getMessage()));
      }
    }
    return listing.with(
        new ListedFiles(storage, root, Storage.show(file)).locate(listing.samples()));
  }

  private static void requireSoundId(String id) {
    if (ROUNDED.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "a spreadsheet has rounded the id to "
              + id
              + ", in which people may have merged. Save the column as text");
    }
    if (id.strip().lines().skip(1).flatMap(CELL_END::splitAsStream).anyMatch(FileNames::isImage)) {
      throw new IllegalArgumentException(
          "the id runs on into the next row. Close its quote on this line");
    }
  }

  /** A row of a list without a header may have a label such as "file". */
  private boolean isHeader(List<String> names) {
    ColumnMapping mapping = headerless.isNumbered() ? ColumnMapping.NONE : options.columns();
    return Columns.pathAmong(names, mapping) != null
        && names.stream().noneMatch(FileNames::isImage);
  }

  private Listing read(CsvReader table) {
    List<String> names = table.columns();
    Columns columns = new Columns(names, options.columns());
    String pathColumn = Objects.requireNonNull(columns.path());
    int subject = columns.subject() == null ? -1 : table.column(columns.subject());
    ListingBuilder rows = new ListingBuilder(options);
    boolean spaced = false;
    while (table.next()) {
      Map<String, String> cells = new HashMap<>();
      for (int i = 0; i < names.size(); i++) {
        cells.put(names.get(i), i == subject && table.isMissing(i) ? "" : table.text(i));
      }
      if (subject >= 0) {
        requireSoundId(table.text(subject));
      }
      if (!table.hasHeader() && names.equals(List.of(Columns.PATH))) {
        if (spaced && table.text(0).matches("\\d+")) {
          // The count of rows that starts another of CelebA's lists.
          continue;
        }
        spaced |= HeaderlessList.splitAfterPath(cells);
      }
      String path = cells.getOrDefault(pathColumn, "");
      if (path.isEmpty()) {
        throw table.problem("the row has no path. Fill it in, or delete the row");
      }
      if (NO_FILE.matcher(path).matches()) {
        throw table.problem("'" + path + "' is not the path of an image. Delete the row");
      }
      Origin origin = new Origin.File(root.resolve(path.replace('\\', '/')));
      rows.add(columns, path, origin, cells, column -> table.parse(table.column(column)));
    }
    boolean beside = spaced || (!table.hasHeader() && subject >= 0 && !headerless.isNumbered());
    return rows.build(
        Storage.show(file),
        List.of(),
        beside && !columns.ignoresIds() ? headerless.labelling() : columns.labelling());
  }
}
