package penumbra.report;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import penumbra.data.CellText;

/** Writes CSV in which no text can be run by a spreadsheet. Closing it closes the stream. */
public final class CsvTable implements AutoCloseable {
  private final CsvWriter writer;

  public CsvTable(OutputStream out) {
    CsvWriterSettings settings = new CsvWriterSettings();
    settings.getFormat().setLineSeparator("\n");
    settings.getFormat().setComment('\0');
    settings.trimValues(false);
    settings.setSkipEmptyLines(false);
    settings.setNormalizeLineEndingsWithinQuotes(false);
    settings.setQuoteEscapingEnabled(true);
    // Some spreadsheets split at these too, which would start a new, unguarded cell.
    settings.setQuotationTriggers(';', '\t', '\r');
    writer =
        new CsvWriter(
            new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)), settings);
  }

  /** Adds a row of text, numbers and, for an empty cell, null. */
  public void add(@Nullable Object... cells) {
    Object[] guarded = new Object[cells.length];
    for (int i = 0; i < cells.length; i++) {
      guarded[i] = cells[i] instanceof String text ? CellText.guard(text) : cells[i];
    }
    writer.writeRow(guarded);
  }

  @Override
  public void close() {
    writer.close();
  }
}
