package penumbra.source.table;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import penumbra.error.Secrets;
import penumbra.image.Position;
import penumbra.source.Label;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.SubjectId;

/**
 * What the columns of a table mean, be it a list, Parquet or another job's data frame. Columns are
 * known by their {@link #name}s. A fault is an {@link IllegalArgumentException} that holds the
 * cause and the fix, to which the caller adds the file and row.
 */
public final class Columns implements Serializable {
  public static final String PATH = "path";
  public static final String SUBJECT = "subject_id";
  public static final String CONTENT = "content";
  public static final String EMBEDDING = "embedding";

  /** Spark's binaryFile adds these, which the folder that it read does not have. */
  public static final Set<String> OF_BINARY_FILE = Set.of("length", "modificationtime");

  private static final long serialVersionUID = 1;
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

  // Without punctuation, and the likeliest first.
  private static final List<String> PATHS =
      words(
          "path filename file filepath imagepath imgpath photopath relativepath relpath fullpath"
              + " imagefile imagefilename imgfile imagename imgname fname image img photo picture"
              + " key imageid");
  private static final List<String> SUBJECTS =
      words(
          "subjectid subject identity identityid personid person subjectname personname"
              + " identityname referenceid clientid label");

  /** For cells that a file's path gave. */
  public static final Columns NONE = new Columns(List.of(), ColumnMapping.NONE);

  private final @Nullable String path;
  private final @Nullable String subject;
  private final PositionColumns positions;
  private final String wantedSubject;

  /** The mapping is one for all of a run's sources, so a table need not have what it names. */
  public Columns(List<String> names, ColumnMapping mapping) {
    path = pathAmong(names, mapping);
    String mapped = mapping.names().get(SUBJECT);
    wantedSubject = mapped == null ? SUBJECT : mapped;
    if (mapped == null) {
      subject = first(SUBJECTS, names.stream().filter(name -> !name.equals(path)).toList());
    } else if (mapped.isEmpty()) {
      subject = null;
    } else {
      // No looser name stands in, or a slip of the keyboard would pick another column.
      subject = names.contains(mapped) ? mapped : names.contains(SUBJECT) ? SUBJECT : null;
    }
    positions = new PositionColumns(names, mapping);
  }

  /** A column's name as it is compared: in lower case, with spaces as underscores. */
  public static String name(String written) {
    return SubjectId.normalise(written).toLowerCase(Locale.ROOT).replace(' ', '_');
  }

  /** The column of paths, if there is one. */
  public @Nullable String path() {
    return path;
  }

  /** The column of people's ids, if there is one. */
  public @Nullable String subject() {
    return subject;
  }

  /** Whether the user wants no ids from any table. */
  public boolean ignoresIds() {
    return wantedSubject.isEmpty();
  }

  /** Whether a column says neither which photo it is, nor who, nor where. */
  public boolean isMetadata(String column) {
    return !column.equals(path) && !column.equals(subject) && !positions.uses(column, "");
  }

  /** For {@link penumbra.source.Listing#labelling}. */
  public String labelling() {
    if (ignoresIds()) {
      return "none, as --columns subject_id= ignores them" + positions.description();
    }
    return (subject == null
            ? "none, as no column is named '"
                + wantedSubject
                + "'. To use another, add --columns subject_id=NAME"
            : "from the column '" + subject + "'")
        + positions.description();
  }

  /**
   * One row, read on its own. A whole source goes through {@code ListingBuilder} instead.
   *
   * @param cells by column, with numbers as Java writes them; absent or empty where unknown
   */
  public Sample sample(String path, Origin origin, Map<String, String> cells) {
    Position position = positions.read(cells, numbers(cells));
    return new Sample(label(path, cells), origin, PositionColumns.upright(position), List.of());
  }

  public PositionColumns positions() {
    return positions;
  }

  /** Without a column for it, the id is the cell {@code subject_id} that a path may have given. */
  public Label label(String file, Map<String, String> cells) {
    Map<String, String> metadata = new HashMap<>(cells);
    String id = ignoresIds() ? null : metadata.remove(subject == null ? SUBJECT : subject);
    metadata.remove(path);
    metadata
        .entrySet()
        .removeIf(
            cell -> cell.getKey().isEmpty() || positions.uses(cell.getKey(), cell.getValue()));
    metadata.values().removeIf(String::isEmpty);
    metadata.replaceAll((column, cell) -> Secrets.hide(cell));
    // Packs and saved lists have columns of their own by these names.
    for (String ours : List.of(PATH, SUBJECT)) {
      String displaced = metadata.remove(ours);
      if (displaced != null) {
        metadata.put("source_" + ours, displaced);
      }
    }
    Label.derivedFrom(file).forEach(metadata::putIfAbsent);
    String normal = id == null ? "" : SubjectId.normalise(id);
    return new Label(file, normal.isEmpty() ? null : normal, Map.copyOf(metadata));
  }

  public static ToDoubleFunction<String> numbers(Map<String, String> cells) {
    return column -> CellText.number(column, cells.getOrDefault(column, "").strip());
  }

  static @Nullable String pathAmong(List<String> names, ColumnMapping mapping) {
    String mapped = mapping.names().getOrDefault(PATH, "");
    return !mapped.isEmpty() && names.contains(mapped) ? mapped : first(PATHS, names);
  }

  /** A name without its punctuation, so that file_name, file-name and filename are alike. */
  public static String bare(String name) {
    return PUNCTUATION.matcher(name).replaceAll("");
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  private static @Nullable String first(List<String> spellings, List<String> names) {
    List<String> bare = names.stream().map(Columns::bare).toList();
    return spellings.stream()
        .filter(bare::contains)
        .map(spelling -> names.contains(spelling) ? spelling : names.get(bare.indexOf(spelling)))
        .findFirst()
        .orElse(null);
  }
}
