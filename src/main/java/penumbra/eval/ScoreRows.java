package penumbra.eval;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import penumbra.data.CsvReader;
import penumbra.data.Label;
import penumbra.data.Storage;
import penumbra.error.InputException;

/** Streams the comparisons of a score file. */
final class ScoreRows implements AutoCloseable {
  private static final String PROBE = "probe_";
  private static final String TRUTH = "probe_subject_id";
  private static final String CLAIM = "bio_ref_subject_id";
  private static final String SCORE = "score";

  private final CsvReader table;
  private final int template;
  private final int key;
  private final int truth;
  private final int claim;
  private final int referenceTemplate;
  private final int referenceKey;
  private final int score;

  ScoreRows(Storage storage, Path file) {
    table = CsvReader.open(storage, file, ScoreRows::isHeader, String.join(",", ScoreFile.COLUMNS));
    template = table.column("probe_template_id");
    key = table.column("probe_key");
    truth = table.column(TRUTH);
    claim = table.column(CLAIM);
    referenceTemplate = table.column("bio_ref_template_id");
    referenceKey = table.column("bio_ref_key");
    score = table.column(SCORE);
  }

  boolean next() {
    boolean more = table.next();
    if (more && (name().isEmpty() || truth().isEmpty() || claim().isEmpty())) {
      throw problem("the row lacks its probe or one of its two subject ids. Fill them in");
    }
    return more;
  }

  /** What tells the probe from others. */
  List<String> probe() {
    return List.of(name(), table.text(template));
  }

  /** What tells the enrolled template from others. */
  List<String> reference() {
    return List.of(claim(), table.text(referenceTemplate));
  }

  /** Whom the probe shows. */
  String truth() {
    return table.text(truth);
  }

  /** Whom it was compared with. */
  String claim() {
    return table.text(claim);
  }

  /** NaN if the comparison failed. */
  double score() {
    return table.text(score).isEmpty() ? Double.NaN : table.number(score);
  }

  /** Whether both sides are one template. The two sides may number theirs apart, so keys decide. */
  boolean isSelf() {
    if (!truth().equals(claim())) {
      return false;
    }
    if (!table.text(key).isEmpty() && !table.text(referenceKey).isEmpty()) {
      return table.text(key).equals(table.text(referenceKey));
    }
    String other =
        table.text(table.text(referenceTemplate).isEmpty() ? referenceKey : referenceTemplate);
    return !other.isEmpty() && probe().contains(other);
  }

  Label label() {
    Map<String, String> metadata = new HashMap<>();
    for (String column : table.columns()) {
      String cell = table.text(table.column(column));
      if (column.startsWith(PROBE) && !ScoreFile.COLUMNS.contains(column) && !cell.isEmpty()) {
        metadata.put(column.substring(PROBE.length()), cell);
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
    return table.text(table.text(key).isEmpty() ? template : key);
  }

  private static boolean isHeader(List<String> names) {
    return names.containsAll(List.of(TRUTH, CLAIM, SCORE))
        && (names.contains("probe_template_id") || names.contains("probe_key"));
  }
}
