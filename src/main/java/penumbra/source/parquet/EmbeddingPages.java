package penumbra.source.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import penumbra.source.Embedding;
import penumbra.source.Origin;
import penumbra.source.parquet.ParquetFile.Page;

/** A column of lists of numbers, whose pages count values, not rows, and may end within a row. */
final class EmbeddingPages {
  private EmbeddingPages() {}

  /** By the first row that starts in each, and extended to where the last such row ends. */
  static NavigableMap<Integer, Page> byFirstRow(ParquetFile file, Origin.RowGroup group)
      throws IOException {
    NavigableMap<Integer, Page> pages = new TreeMap<>();
    int row = 0;
    for (Page page : file.pages(group.index(), group.column())) {
      if (page.values() == 0) {
        continue;
      }
      ColumnReader cells = file.cells(group.index(), group.column(), page);
      if (cells.getCurrentRepetitionLevel() > 0) {
        pages.compute(pages.lastKey(), (first, before) -> before.through(page));
      }
      int first = row;
      for (long left = page.values(); left > 0; left--, cells.consume()) {
        row += cells.getCurrentRepetitionLevel() == 0 ? 1 : 0;
      }
      if (row > first) {
        pages.put(first, page);
      }
    }
    return pages;
  }

  /** The rows that start in such a page, {@linkplain Embedding#encode encoded}. */
  static List<@Nullable Binary> read(ParquetFile file, Origin.RowGroup group, Page page, int rows)
      throws IOException {
    ColumnReader cells = file.cells(group.index(), group.column(), page);
    int present = cells.getDescriptor().getMaxDefinitionLevel();
    List<@Nullable Binary> read = new ArrayList<>();
    ToDoubleFunction<ColumnReader> number = number(cells.getDescriptor());
    double[] values = new double[1];
    long left = page.values();
    while (left > 0 && read.size() < rows) {
      boolean isRest = cells.getCurrentRepetitionLevel() > 0;
      boolean isEmpty = true;
      int length = 0;
      do {
        values = length < values.length ? values : Arrays.copyOf(values, 2 * length);
        boolean isNull = cells.getCurrentDefinitionLevel() < present;
        values[length++] = isNull ? Double.NaN : number.applyAsDouble(cells);
        isEmpty &= isNull;
        cells.consume();
      } while (--left > 0 && cells.getCurrentRepetitionLevel() > 0);
      if (!isRest) {
        read.add(
            Binary.fromConstantByteArray(
                Embedding.encode(Arrays.copyOf(values, isEmpty ? 0 : length))));
      }
    }
    return read;
  }

  private static ToDoubleFunction<ColumnReader> number(ColumnDescriptor column) {
    boolean unsigned = ParquetText.isUnsigned(column.getPrimitiveType().getLogicalTypeAnnotation());
    return switch (column.getPrimitiveType().getPrimitiveTypeName()) {
      case FLOAT -> ColumnReader::getFloat;
      case INT32 ->
          unsigned
              ? cell -> (double) Integer.toUnsignedLong(cell.getInteger())
              : ColumnReader::getInteger;
      case INT64 -> cell -> cell.getLong() + (unsigned && cell.getLong() < 0 ? 0x1p64 : 0);
      default -> ColumnReader::getDouble;
    };
  }
}
