package penumbra.source.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.image.UnreadableImageException;
import penumbra.source.FaceReader;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.Unused;
import penumbra.source.parquet.ParquetTable.Column;
import penumbra.source.parquet.ParquetTable.Kind;
import penumbra.source.table.Columns;
import penumbra.source.table.PositionColumns;
import penumbra.storage.RootFolder;

/**
 * The layout of a source written as Parquet. Files are stored byte for byte, and one that fails
 * keeps its row, so the pack gives the same results as the source.
 *
 * @param positions the columns for eyes and boxes
 */
public record PackLayout(List<String> metadata, List<String> positions) implements Serializable {
  private static final Pattern PART = Pattern.compile("(.*)part-\\d+-of-(\\d{6})\\.parquet");

  public static PackLayout of(List<Sample> samples) {
    Set<String> keys = new TreeSet<>();
    samples.forEach(sample -> keys.addAll(sample.label().metadata().keySet()));
    List<String> positions = PositionColumns.namesFor(samples);
    for (String key : keys) {
      if (key.equals(Columns.CONTENT) || positions.contains(key)) {
        throw new InputException(
            "The source has metadata named '"
                + key
                + "', as is one of a pack's own columns. Rename it.");
      }
    }
    return new PackLayout(List.copyOf(keys), positions);
  }

  /** Each name holds the number of parts, so that a reader can tell when one is missing. */
  public static String partName(int index, int parts) {
    return String.format(Locale.ROOT, "part-%06d-of-%06d.parquet", index, parts);
  }

  static boolean isInSubfolder(String file) {
    return file.contains("/") && PART.matcher(file).matches();
  }

  /** Refuses a pack whose writing or copying stopped halfway. */
  public static void requireWhole(RootFolder root, List<String> files) {
    Set<String> present = Set.copyOf(files);
    Set<String> checked = new TreeSet<>();
    for (String file : files) {
      Matcher part = PART.matcher(file);
      if (part.matches() && checked.add(part.group(1) + part.group(2))) {
        int parts = Integer.parseInt(part.group(2));
        for (int index = 0; index < parts; index++) {
          String wanted = part.group(1) + partName(index, parts);
          if (!present.contains(wanted)) {
            throw new InputException(
                "The pack lacks '"
                    + root.locate(wanted)
                    + "'. Copy it again, or run 'pack' again.");
          }
        }
      }
    }
  }

  /** Writes one part, closes the stream, and returns the images that cannot be used. */
  public List<Unused> write(List<Sample> samples, FaceReader reader, OutputStream out)
      throws IOException {
    List<Unused> failures = new ArrayList<>();
    try (out;
        ParquetTable table = new ParquetTable(out, columns())) {
      for (Sample sample : samples) {
        byte[] content = null;
        try {
          content = reader.content(sample);
          reader.read(sample.from(new Origin.Bytes(content)));
        } catch (UnreadableImageException e) {
          failures.add(Unused.failed(sample.label().path(), String.valueOf(e.getMessage())));
        }
        table.add(row(sample, content));
      }
    }
    return failures;
  }

  private List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column(Columns.PATH, Kind.TEXT));
    columns.add(new Column(Columns.SUBJECT, Kind.TEXT));
    columns.add(new Column(Columns.CONTENT, Kind.BYTES));
    metadata.forEach(key -> columns.add(new Column(key, Kind.TEXT)));
    positions.forEach(name -> columns.add(new Column(name, Kind.NUMBER)));
    return columns;
  }

  private @Nullable Object[] row(Sample sample, byte @Nullable [] content) {
    List<@Nullable Object> cells = new ArrayList<>();
    cells.add(sample.label().path());
    cells.add(sample.label().subject());
    cells.add(content);
    metadata.forEach(key -> cells.add(sample.label().metadata().get(key)));
    positions.forEach(name -> cells.add(PositionColumns.cell(sample.position(), name)));
    return cells.toArray();
  }
}
