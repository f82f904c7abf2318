package penumbra.source.parquet;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.UUID;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Parquet's values as the cells of a list: a number has one spelling, and times are ISO 8601. */
public final class ParquetText {
  private static final int JULIAN_DAY_OF_1970 = 2_440_588;

  private ParquetText() {}

  static String of(ColumnReader cell, PrimitiveType type) {
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    boolean unsigned = isUnsigned(meaning);
    return switch (type.getPrimitiveTypeName()) {
      case BOOLEAN -> String.valueOf(cell.getBoolean());
      case FLOAT -> ofReal(Float.toString(cell.getFloat()));
      case DOUBLE -> ofReal(Double.toString(cell.getDouble()));
      case INT32 ->
          unsigned ? Integer.toUnsignedString(cell.getInteger()) : of(cell.getInteger(), meaning);
      case INT64 -> unsigned ? Long.toUnsignedString(cell.getLong()) : of(cell.getLong(), meaning);
      case INT96 -> {
        ByteBuffer time = cell.getBinary().toByteBuffer().slice().order(ByteOrder.LITTLE_ENDIAN);
        yield Instant.EPOCH
            .plus((long) time.getInt(8) - JULIAN_DAY_OF_1970, ChronoUnit.DAYS)
            .plusNanos(time.getLong(0))
            .toString();
      }
      case BINARY, FIXED_LEN_BYTE_ARRAY ->
          isFloat16(type)
              ? ofReal(type.stringifier().stringify(cell.getBinary()))
              : of(cell.getBinary(), meaning);
    };
  }

  /** By name, since Spark 3.5's Parquet has no class for it. */
  static boolean isFloat16(PrimitiveType type) {
    return type.getTypeLength() == 2
        && String.valueOf(type.getLogicalTypeAnnotation()).equals("FLOAT16");
  }

  /** From a number as Java writes it; nothing, if it is not finite. */
  public static String ofReal(String digits) {
    return digits.equals("NaN") || digits.endsWith("Infinity") ? "" : of(new BigDecimal(digits));
  }

  static boolean isUnsigned(@Nullable LogicalTypeAnnotation meaning) {
    return meaning instanceof IntLogicalTypeAnnotation whole && !whole.isSigned();
  }

  private static String of(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  private static String of(long value, @Nullable LogicalTypeAnnotation meaning) {
    if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
      return of(BigDecimal.valueOf(value, decimal.getScale()));
    }
    if (meaning instanceof TimestampLogicalTypeAnnotation time) {
      String utc = Instant.EPOCH.plus(value, unit(time.getUnit())).toString();
      return time.isAdjustedToUTC() ? utc : utc.replace("Z", "");
    }
    if (meaning instanceof TimeLogicalTypeAnnotation time) {
      return LocalTime.MIDNIGHT.plus(value, unit(time.getUnit())).toString();
    }
    return meaning instanceof DateLogicalTypeAnnotation
        ? LocalDate.ofEpochDay(value).toString()
        : Long.toString(value);
  }

  private static String of(Binary value, @Nullable LogicalTypeAnnotation meaning) {
    if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
      return of(new BigDecimal(new BigInteger(value.getBytes()), decimal.getScale()));
    }
    if (meaning instanceof UUIDLogicalTypeAnnotation) {
      ByteBuffer halves = ByteBuffer.wrap(value.getBytes());
      return new UUID(halves.getLong(), halves.getLong()).toString();
    }
    // Hive and Impala do not mark their text. Ids that are no text must still stay apart.
    String text = value.toStringUsingUTF8();
    return meaning == null && text.contains("\uFFFD")
        ? HexFormat.of().formatHex(value.getBytes())
        : text;
  }

  private static ChronoUnit unit(TimeUnit unit) {
    return ChronoUnit.valueOf(unit.name());
  }
}
