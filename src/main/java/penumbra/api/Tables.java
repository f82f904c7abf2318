package penumbra.api;

import java.util.List;
import java.util.Objects;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import penumbra.data.ParquetTable.Column;
import penumbra.error.InputException;

/** Between Spark SQL's tables and the engine's values. */
final class Tables {
  private Tables() {}

  static JavaRDD<Face> faces(Dataset<Row> table) {
    List<String> columns = List.of(table.columns());
    if (!columns.containsAll(List.of("path", "content"))
        || !DataTypes.BinaryType.equals(table.schema().apply("content").dataType())) {
      throw new InputException(
          "The table has the columns "
              + columns
              + ". It needs 'path', a binary 'content' and, to enrol, 'subject_id'.");
    }
    String subject = columns.contains("subject_id") ? "subject_id" : "null";
    return table
        .selectExpr("cast(path as string)", "cast(" + subject + " as string)", "content")
        .toJavaRDD()
        .map(
            row ->
                new Face(
                    row.getString(0),
                    row.getString(1),
                    Objects.requireNonNullElse((byte[]) row.get(2), new byte[0])));
  }

  static StructType schema(List<Column> columns) {
    StructType schema = new StructType();
    for (Column column : columns) {
      schema = schema.add(column.name(), type(column));
    }
    return schema;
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
