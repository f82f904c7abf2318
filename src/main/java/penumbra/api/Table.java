package penumbra.api;

import java.sql.Timestamp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.report.output.OwnColumns;
import penumbra.search.Outcome;
import penumbra.source.Embedding;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.parquet.ParquetTable.Column;
import penumbra.source.parquet.ParquetText;
import penumbra.source.table.ColumnMapping;
import penumbra.source.table.Columns;
import penumbra.spark.Rdd;

/** A caller's table of faces, whose columns mean what a list's do. */
final class Table {
  private final Dataset<Row> rows;
  private final Columns columns;
  private final Map<String, Integer> cells = new HashMap<>();
  private final int content;

  Table(Dataset<Row> rows) {
    this.rows = rows;
    int found = -1;
    int vectors = -1;
    StructField[] fields = rows.schema().fields();
    for (int i = 0; i < fields.length; i++) {
      String name = Columns.name(fields[i].name());
      if (fields[i].dataType().equals(DataTypes.BinaryType)) {
        found = name.equals(Columns.CONTENT) ? i : found;
      } else if (fields[i].dataType() instanceof ArrayType list
          && list.elementType() instanceof NumericType) {
        vectors = name.equals(Columns.EMBEDDING) ? i : vectors;
      } else if (fields[i].dataType() instanceof AtomicType
          && !Columns.OF_BINARY_FILE.contains(name)) {
        cells.put(name, i);
      }
    }
    content = found < 0 ? vectors : found;
    try {
      columns = new Columns(cells.keySet().stream().sorted().toList(), ColumnMapping.NONE);
    } catch (IllegalArgumentException e) {
      throw new InputException("In the table, " + e.getMessage() + ".", e);
    }
    if (content < 0 || columns.path() == null) {
      throw new InputException(
          "The table has the columns "
              + List.of(rows.columns())
              + ". It needs 'path', a binary 'content' or an array<float> 'embedding' and, to enrol, 'subject_id'.");
    }
  }

  Rdd<Sample> samples() {
    Columns meaning = columns;
    Map<String, Integer> places = cells;
    int bytes = content;
    return Rdd.from(rows.toJavaRDD(), row -> sample(row, meaning, places, bytes));
  }

  /** Those that results carry along. */
  OwnColumns ownColumns() {
    return new OwnColumns(cells.keySet().stream().filter(columns::isMetadata).sorted().toList());
  }

  /** A table of results, in this one's session. */
  Dataset<Row> results(
      Rdd<List<Outcome>> outcomes, List<Column> header, Rdd.Task<Outcome, List<Object[]>> rowsOf) {
    StructType schema = new StructType();
    for (Column column : header) {
      schema = schema.add(column.name(), type(column));
    }
    return rows.sparkSession()
        .createDataFrame(
            outcomes
                .flatMap(chunk -> chunk)
                .toJava(outcome -> rowsOf.run(outcome).stream().map(RowFactory::create).toList()),
            schema);
  }

  private static Sample sample(Row row, Columns columns, Map<String, Integer> places, int content) {
    Map<String, String> cells = new HashMap<>();
    places.forEach((name, place) -> cells.put(name, text(row.get(place))));
    String path = cells.getOrDefault(columns.path(), "");
    try {
      return columns.sample(path, origin(row, content), cells);
    } catch (IllegalArgumentException e) {
      throw new InputException("In the table's row of '" + path + "', " + e.getMessage() + ".", e);
    }
  }

  private static Origin origin(Row row, int content) {
    if (row.schema().apply(content).dataType() instanceof ArrayType) {
      List<@Nullable Number> values = row.isNullAt(content) ? List.of() : row.getList(content);
      return new Origin.Bytes(
          Embedding.encode(
              values.stream()
                  .mapToDouble(value -> value == null ? Double.NaN : value.doubleValue())
                  .toArray()),
          true);
    }
    return new Origin.Bytes(Objects.requireNonNullElse((byte[]) row.get(content), new byte[0]));
  }

  private static String text(@Nullable Object cell) {
    if (cell instanceof Number number) {
      return ParquetText.ofReal(number.toString());
    }
    return cell instanceof Timestamp time
        ? time.toInstant().toString()
        : Objects.toString(cell, "");
  }

  private static DataType type(Column column) {
    return switch (column.kind()) {
      case TEXT -> DataTypes.StringType;
      case BYTES -> DataTypes.BinaryType;
      case INTEGER -> DataTypes.IntegerType;
      case NUMBER -> DataTypes.DoubleType;
    };
  }
}
