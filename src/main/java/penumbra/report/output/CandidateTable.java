package penumbra.report.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;
import penumbra.match.Candidate;
import penumbra.search.Outcome;
import penumbra.search.Thresholds;
import penumbra.source.Label;
import penumbra.source.parquet.ParquetTable;
import penumbra.source.parquet.ParquetTable.Column;
import penumbra.source.parquet.ParquetTable.Kind;

/**
 * The rows of {@code candidates.csv}, which executors format and the driver only appends.
 *
 * @param top how many candidates of each probe are written
 * @param trial nothing, or an evaluation's method and split
 */
public record CandidateTable(Thresholds thresholds, int top, List<String> trial, OwnColumns own)
    implements Serializable {
  public static final String CSV = "candidates.csv";
  public static final String PARQUET = "candidates.parquet";

  private static final int COMMON_COLUMNS = 7;
  private static final List<Column> COLUMNS =
      List.of(
          new Column("probe", Kind.TEXT),
          new Column("truth", Kind.TEXT),
          new Column("decision", Kind.TEXT),
          new Column("rank", Kind.INTEGER),
          new Column("subject", Kind.TEXT),
          new Column("score", Kind.NUMBER),
          new Column("confidence", Kind.NUMBER),
          new Column("method", Kind.TEXT),
          new Column("split", Kind.TEXT));

  private static final List<Column> FACE_COLUMNS =
      Stream.of("face", "x", "y", "width", "height")
          .map(name -> new Column(name, Kind.INTEGER))
          .toList();

  public List<Column> columns() {
    return own.after(
        Stream.concat(COLUMNS.stream().limit(COMMON_COLUMNS + trial.size()), FACE_COLUMNS.stream())
            .toList());
  }

  public byte[] csvHeader() {
    return csv(Stream.<Object[]>of(columns().stream().map(Column::name).toArray()));
  }

  public byte[] csv(List<Outcome> outcomes) {
    return csv(outcomes.stream().flatMap(outcome -> rows(outcome).stream()));
  }

  /** Adds what {@link #csv} made to a file. */
  public static void append(byte[] rows, OutputStream out) {
    try {
      out.write(rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes one Parquet file, and closes the stream. */
  public void parquet(List<Outcome> outcomes, OutputStream out) throws IOException {
    try (ParquetTable table = new ParquetTable(out, columns())) {
      for (Outcome outcome : outcomes) {
        for (Object[] row : rows(outcome)) {
          table.add(row);
        }
      }
    }
  }

  /** One row a candidate, or one with none for a probe that failed. */
  public List<Object[]> rows(Outcome outcome) {
    List<Object[]> rows = new ArrayList<>();
    for (int i = 0; i < Math.min(top, outcome.ranked().size()); i++) {
      rows.add(row(outcome, i, outcome.ranked().get(i)));
    }
    return rows.isEmpty() ? List.<Object[]>of(row(outcome, 0, null)) : rows;
  }

  private Object[] row(Outcome outcome, int index, @Nullable Candidate candidate) {
    Label label = outcome.label();
    List<@Nullable Object> cells = new ArrayList<>();
    Collections.addAll(
        cells, label.path(), label.subject(), thresholds.decide(outcome, index).word());
    Collections.addAll(
        cells,
        candidate == null
            ? new Object[3]
            : new Object[] {index + 1, candidate.subject(), candidate.score()});
    cells.add(outcome.confidence());
    cells.addAll(trial);
    cells.add(outcome.face().number() == 0 ? null : outcome.face().number());
    Box box = outcome.face().box();
    Collections.addAll(cells, box == null ? new Object[4] : box.inPixels().toArray());
    return own.row(label, cells.toArray());
  }

  private static byte[] csv(Stream<Object[]> rows) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (CsvTable table = new CsvTable(bytes)) {
      rows.forEach(table::add);
    }
    return bytes.toByteArray();
  }
}
