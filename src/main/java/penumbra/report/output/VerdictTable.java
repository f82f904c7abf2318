package penumbra.report.output;

import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import penumbra.search.Outcome;
import penumbra.search.Thresholds;
import penumbra.source.Label;
import penumbra.source.parquet.ParquetTable.Column;
import penumbra.source.parquet.ParquetTable.Kind;

/** The rows of {@code verdicts.csv}, one a claim. */
public record VerdictTable(Thresholds thresholds, OwnColumns own) implements Serializable {
  public static final String CSV = "verdicts.csv";

  private static final List<Column> COLUMNS =
      List.of(
          new Column("probe", Kind.TEXT),
          new Column("claim", Kind.TEXT),
          new Column("score", Kind.NUMBER),
          new Column("decision", Kind.TEXT));

  public List<Column> columns() {
    return own.after(COLUMNS);
  }

  public Object[] row(Outcome claim) {
    Label label = claim.label();
    Double score = claim.ranked().isEmpty() ? null : claim.ranked().get(0).score();
    return own.row(label, label.path(), label.subject(), score, thresholds.decide(claim, 0).word());
  }

  /** Writes them all, and closes the stream. */
  public void write(List<Outcome> claims, OutputStream out) {
    try (CsvTable table = new CsvTable(out)) {
      table.add(columns().stream().map(Column::name).toArray());
      claims.forEach(claim -> table.add(row(claim)));
    }
  }
}
