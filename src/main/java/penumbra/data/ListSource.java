package penumbra.data;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import penumbra.data.FolderTree.Entry;
import penumbra.data.FolderTree.Kind;
import penumbra.error.InputException;

/** A table of paths: ours, Bob's, or OpenCV's without a header. */
final class ListSource {
  private static final List<String> HEADERLESS = List.of(Columns.PATH, Columns.SUBJECT);

  private final Storage storage;
  private final Path file;
  private final Base base;
  private final ReadOptions options;
  private final List<Sample> samples = new ArrayList<>();

  /** By folder, the rows whose names may lack their extension, as Bob's do. */
  private final Map<String, List<Integer>> bare = new TreeMap<>();

  ListSource(Storage storage, Path file, ReadOptions options) {
    this.storage = storage;
    this.file = file;
    String root = options.root();
    base = new Base(root == null ? file.getParent() : storage.locate(root));
    this.options = options;
  }

  Listing list() {
    ListingBuilder rows = new ListingBuilder(options);
    Columns columns;
    try (CsvReader table = new CsvReader(storage, file, this::isHeader, HEADERLESS)) {
      try {
        columns = new Columns(table.columns(), options.columns());
        for (int row = 0; table.next(); row++) {
          String path = table.text(table.column(String.valueOf(columns.path())));
          if (row == 0 && !table.hasHeader() && !path.matches(".*[./\\\\].*")) {
            throw table.noHeader("path,subject_id");
          }
          if (path.isEmpty()) {
            throw table.problem("the row has no path. Fill it in, or delete the row");
          }
          Map<String, String> cells = new HashMap<>();
          table.columns().forEach(column -> cells.put(column, table.text(table.column(column))));
          String location = base.resolve(path.replace('\\', '/'));
          if (!FileNames.isImage(location)) {
            bare.computeIfAbsent(
                    location.substring(0, location.lastIndexOf('/') + 1),
                    folder -> new ArrayList<>())
                .add(row);
          }
          rows.add(
              columns,
              path,
              new Origin.File(location),
              cells,
              column -> table.number(table.column(column)));
        }
      } catch (IllegalArgumentException e) {
        throw table.problem(String.valueOf(e.getMessage()));
      }
    }
    Listing listing = rows.build(Storage.show(file), List.of(), columns.labelling());
    samples.addAll(listing.samples());
    addExtensions();
    return listing.with(samples);
  }

  /** A row of a list without a header may have a label such as "file". */
  private boolean isHeader(List<String> names) {
    return Columns.pathAmong(names, options.columns()) != null
        && names.stream().noneMatch(FileNames::isImage);
  }

  private void addExtensions() {
    Parallel.map(
            base, List.copyOf(bare.entrySet()), rows -> completed(rows.getKey(), rows.getValue()))
        .forEach(completed -> completed.forEach(samples::set));
  }

  private Map<Integer, Sample> completed(String folder, List<Integer> rows) {
    Map<String, List<String>> byStem = new HashMap<>();
    try {
      for (Entry entry : FolderTree.entries(storage, folder)) {
        if (entry.kind() == Kind.FILE) {
          byStem
              .computeIfAbsent(FileNames.stem(entry.path()), stem -> new ArrayList<>(1))
              .add(entry.path());
        }
      }
    } catch (IOException e) {
      throw Storage.unreadable(folder, e);
    }
    Map<Integer, Sample> completed = new HashMap<>();
    for (int row : rows) {
      Sample sample = samples.get(row);
      String name = FileNames.name(((Origin.File) sample.origin()).location());
      List<String> files = byStem.getOrDefault(name, List.of(name));
      if (files.contains(name)) {
        continue;
      }
      if (files.size() > 1) {
        throw new InputException(
            "In '"
                + Storage.show(file)
                + "', '"
                + sample.label().path()
                + "' could be any of "
                + files.stream().sorted().toList()
                + ". Write its extension in the list.");
      }
      completed.put(row, sample.from(new Origin.File(folder + files.get(0))));
    }
    return completed;
  }
}
