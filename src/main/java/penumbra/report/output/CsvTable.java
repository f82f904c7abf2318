package penumbra.report.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import penumbra.error.Secrets;
import penumbra.source.table.CellText;
import penumbra.source.table.MissingValue;

/**
 * Writes CSV in which no text can be run by a spreadsheet, and no address keeps its password.
 * Closing it closes the stream.
 */
public final class CsvTable implements AutoCloseable {
  private final CsvWriter writer;

  private @Nullable Object[] row = {};

  public CsvTable(OutputStream out) {
    QuoteStrategy quotes =
        new QuoteStrategy() {
          @Override
          public boolean quoteValue(int line, int column, String cell) {
            return row[column] instanceof String && needsQuotes(cell);
          }
        };
    writer =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            // No row is a comment, so one that starts with # needs no quotes.
            .commentCharacter('\0')
            .quoteStrategy(quotes)
            .build(out, StandardCharsets.UTF_8);
  }

  /** Adds a row of text, numbers and, for an empty cell, null. */
  public void add(@Nullable Object... cells) {
    row = cells;
    @Nullable String[] texts = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      Object cell = cells[i];
      texts[i] =
          cell instanceof String text
              ? CellText.guard(Secrets.hide(text))
              : cell == null ? null : cell.toString();
    }
    writer.writeRecord(texts);
  }

  @Override
  public void close() {
    try {
      writer.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Some spreadsheets also split at a semicolon or tab, which would start a new, unguarded cell.
   * And without quotes, a person called NA would be read back as nobody.
   */
  private static boolean needsQuotes(String text) {
    return text.indexOf(';') >= 0 || text.indexOf('\t') >= 0 || MissingValue.matches(text);
  }
}
