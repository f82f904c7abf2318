package penumbra.data;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;

/** Lists sources on the driver, without Spark and without reading an image. */
public final class Sources {
  private final Storage storage;

  public Sources(Storage storage) {
    this.storage = storage;
  }

  /** At least one sample, or an {@link InputException}. */
  public Listing list(String source) {
    Path list = storage.locate(source);
    try (InputStream in = storage.open(list)) {
      return new Listing(
          new CsvParser(new CsvParserSettings())
              .parseAll(in, StandardCharsets.UTF_8).stream()
                  .skip(1)
                  .map(
                      row ->
                          new Sample(
                              new Label(row[0], row[1], Map.of()),
                              new Origin.File(
                                  Storage.show(Storage.resolve(list.getParent(), row[0])))))
                  .toList(),
          List.of());
    } catch (IOException e) {
      throw new InputException("Cannot read '" + source + "': " + e, e);
    }
  }
}
