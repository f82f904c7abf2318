package penumbra.eval.score;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.source.Label;
import penumbra.source.SubjectId;
import penumbra.source.table.CsvReader;
import penumbra.source.table.MissingValue;
import penumbra.storage.Storage;

/**
 * Streams the comparisons of a score file: Bob's CSV, its four- and five-column files, or the
 * verdicts of {@code verify}.
 */
final class ScoreRows implements AutoCloseable {
  /** How a file without the truth gets it. */
  static final String ADD_TRUTH =
      "Add a column 'truth' with the id of the person whom each probe shows";

  private static final String PROBE = "probe_";

  // Each column's names, the preferred first.
  private static final List<String> TEMPLATE = List.of("probe_template_id");
  private static final List<String> KEY = List.of("probe_key", "test_label", "probe");
  private static final List<String> TRUTH = List.of("probe_subject_id", "real_id", "truth");
  private static final List<String> CLAIM = List.of("bio_ref_subject_id", "claimed_id", "claim");
  private static final List<String> REFERENCE =
      List.of("bio_ref_template_id", "bio_ref_reference_id", "model_label");
  private static final String SCORE = "score";

  private static final List<String> OF_VERDICTS =
      List.of("probe", "claim", SCORE, "decision", "truth");

  private static final Pattern NUMBER =
      Pattern.compile("(?i)[+-]?([.,]?\\d[\\d.,]*(e[+-]?\\d+)?|inf|infinity)");

  private final CsvReader table;
  private final Map<String, String> spellings;
  private final boolean verdicts;
  private final int template;
  private final int key;
  private final int truth;
  private final int claim;
  private final int referenceTemplate;
  private final int referenceKey;
  private final int score;
  private String shown = "";
  private String claimed = "";

  /**
   * @param spellings the ids to be read as others
   */
  ScoreRows(Storage storage, Path file, Charset encoding, Map<String, String> spellings) {
    this.spellings = spellings;
    table =
        CsvReader.open(
            storage,
            file,
            encoding,
            ScoreRows::isHeader,
            ScoreRows::bobsColumns,
            String.join(",", ScoreFile.COLUMNS));
    verdicts = table.columns().containsAll(List.of("probe", "claim"));
    template = column(TEMPLATE);
    key = verdicts ? table.column("probe") : column(KEY);
    truth = column(TRUTH);
    claim = verdicts ? table.column("claim") : column(CLAIM);
    referenceTemplate = column(REFERENCE);
    referenceKey = table.column("bio_ref_key");
    score = table.column(SCORE);
  }

  /** Whether the file does not say whom its probes show, so that their folders have to. */
  boolean takesTruthFromFolders() {
    return truth < 0;
  }

  /** Passes over a verdict on no claim, which compares nothing. */
  boolean next() {
    do {
      if (!table.next()) {
        return false;
      }
    } while (verdicts && table.isMissing(claim) && table.isMissing(score));
    if (!table.hasHeader() && table.text(score).isEmpty()) {
      throw problem(
          "the row is short of the columns "
              + table.columns()
              + ". Fill it in, with nan for no score");
    }
    shown = takesTruthFromFolders() ? folder() : id(truth);
    claimed = id(claim);
    shown = spellings.getOrDefault(shown, shown);
    claimed = spellings.getOrDefault(claimed, claimed);
    if (name().isEmpty() || shown.isEmpty() || claimed.isEmpty()) {
      throw problem("the row lacks its probe or one of its two subject ids. Fill them in");
    }
    return true;
  }

  /** What tells the probe from others. */
  List<String> probe() {
    return List.of(name(), text(template));
  }

  /** What tells the enrolled template from others. */
  List<String> reference() {
    return List.of(claimed, text(referenceTemplate));
  }

  /** Whom the probe shows. */
  String truth() {
    return shown;
  }

  /** Whom it was compared with. */
  String claim() {
    return claimed;
  }

  /** NaN if the comparison failed. */
  double score() {
    return table.number(score);
  }

  /**
   * Whether both sides are one template. The two sides may number theirs apart, so keys decide.
   *
   * @param enrolledByPerson whether the file names every enrolled template for its person, so that
   *     a probe of the same name is no sign of the same image
   */
  boolean isSelf(boolean enrolledByPerson) {
    if (!truth().equals(claim())) {
      return false;
    }
    if (!text(key).isEmpty() && !text(referenceKey).isEmpty()) {
      return text(key).equals(text(referenceKey));
    }
    String other = referenceName();
    return !enrolledByPerson && !other.isEmpty() && probe().contains(other);
  }

  boolean namesTemplateForItsPerson() {
    return referenceName().equals(text(claim));
  }

  /** Whether {@code verify} wrote it, and so any other column is the user's own. */
  boolean holdsVerdicts() {
    return verdicts;
  }

  Label label() {
    Map<String, String> metadata = new HashMap<>();
    for (String column : table.columns()) {
      String cell = table.text(table.column(column));
      boolean own = verdicts ? !OF_VERDICTS.contains(column) : column.startsWith(PROBE);
      if (own && !ScoreFile.COLUMNS.contains(column) && !cell.isEmpty()) {
        metadata.put(column.startsWith(PROBE) ? column.substring(PROBE.length()) : column, cell);
      }
    }
    return new Label(name(), truth(), Map.copyOf(metadata));
  }

  InputException problem(String causeAndFix) {
    return table.problem(causeAndFix);
  }

  @Override
  public void close() {
    table.close();
  }

  private String name() {
    return text(table.text(key).isEmpty() ? template : key);
  }

  private String referenceName() {
    return text(text(referenceTemplate).isEmpty() ? referenceKey : referenceTemplate);
  }

  private String text(int column) {
    return SubjectId.normalise(table.text(column));
  }

  private String id(int column) {
    return table.isMissing(column) ? "" : text(column);
  }

  private String folder() {
    String[] parts = name().split("[/\\\\]+", -1);
    if (parts.length < 2 || parts[parts.length - 2].isBlank()) {
      throw problem("nothing says whom '" + name() + "' shows. " + ADD_TRUTH);
    }
    return SubjectId.normalise(parts[parts.length - 2]);
  }

  private int column(List<String> names) {
    return names.stream()
        .mapToInt(table::column)
        .filter(place -> place >= 0)
        .findFirst()
        .orElse(-1);
  }

  private static boolean isHeader(List<String> names) {
    return names.contains(SCORE)
        && !Collections.disjoint(names, CLAIM)
        && !(Collections.disjoint(names, KEY) && Collections.disjoint(names, TEMPLATE))
        && (!Collections.disjoint(names, TRUTH) || names.containsAll(List.of("probe", "claim")));
  }

  /** The columns of Bob's files that have no header, by their first row. */
  private static List<String> bobsColumns(List<String> cells) {
    if (cells.size() != 4 && cells.size() != 5) {
      return List.of();
    }
    String last = cells.get(cells.size() - 1);
    if (last.isEmpty() || !(NUMBER.matcher(last).matches() || MissingValue.matches(last))) {
      return List.of();
    }
    return cells.size() == 4
        ? List.of("claimed_id", "real_id", "test_label", SCORE)
        : List.of("claimed_id", "model_label", "real_id", "test_label", SCORE);
  }
}
