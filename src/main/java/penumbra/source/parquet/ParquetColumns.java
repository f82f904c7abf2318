package penumbra.source.parquet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;
import penumbra.source.table.ColumnMapping;
import penumbra.source.table.Columns;

/**
 * Which of a Parquet file's columns holds the images or embeddings, and which are the cells of a
 * list. A field of a struct is named as {@code image.path}. Faults are thrown as {@link Columns}
 * throws them.
 */
final class ParquetColumns {
  /** The place of the images or embeddings among all of the file's columns. */
  final int content;

  final boolean embeddings;

  final Columns meaning;
  private final Map<String, ColumnDescriptor> cells = new LinkedHashMap<>();

  /** How Hugging Face describes each column. */
  private final JsonNode features;

  ParquetColumns(FileMetaData footer, Set<String> partition, ColumnMapping mapping)
      throws IOException {
    List<ColumnDescriptor> all = footer.getSchema().getColumns();
    for (ColumnDescriptor column : all) {
      String name =
          column.getMaxRepetitionLevel() > 0
              ? column.getPath()[0]
              : String.join(".", column.getPath());
      cells.putIfAbsent(Columns.name(name), column);
    }
    String named = mapping.names().getOrDefault(Columns.EMBEDDING, "");
    String vectors = cells.containsKey(named) ? named : Columns.EMBEDDING;
    Optional<String> files = vectors.equals(named) ? Optional.empty() : images(mapping, vectors);
    embeddings = files.isEmpty();
    String images = files.orElseGet(() -> requireVectors(vectors, all));
    content = all.indexOf(cells.remove(images));
    List<String> names = new ArrayList<>(cells.keySet());
    if (footer.getSchema().getName().equals(ParquetTable.SCHEMA)) {
      // A pack's positions are numbers. What it holds as text was metadata when it was packed.
      cells.forEach((name, column) -> {
        if (column.getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BINARY
            && !List.of(Columns.PATH, Columns.SUBJECT).contains(name)
            && !mapping.names().containsValue(name)) {
          names.remove(name);
        }
      });
    }
    names.addAll(partition);
    String ownPath = images.replaceFirst("\\.bytes$", ".path");
    if (cells.containsKey(ownPath) && new Columns(names, mapping).path() == null) {
      cells.put(Columns.PATH, cells.remove(ownPath));
      names.add(Columns.PATH);
    }
    meaning = new Columns(names, mapping);
    ColumnDescriptor subject = cells.get(meaning.subject());
    if (subject != null && subject.getMaxRepetitionLevel() > 0) {
      throw new IllegalArgumentException(
          "the column '"
              + meaning.subject()
              + "' holds lists, not ids. Name another with --columns subject_id=NAME");
    }
    cells.entrySet().removeIf(cell -> !isCell(cell.getKey(), cell.getValue()));
    String described = footer.getKeyValueMetaData().get("huggingface");
    features =
        described == null
            ? MissingNode.getInstance()
            : new ObjectMapper().readTree(described).at("/info/features");
  }

  /** A group's cells, by column. */
  Map<String, List<@Nullable String>> read(ParquetFile file, int group) throws IOException {
    Map<String, List<@Nullable String>> values = new LinkedHashMap<>();
    for (Map.Entry<String, ColumnDescriptor> column : cells.entrySet()) {
      String name = column.getKey();
      values.put(
          name,
          file.read(
              group,
              column.getValue(),
              cell -> text(name, column.getValue(), cell),
              (first, next) -> first + " " + next));
    }
    return values;
  }

  private String text(String name, ColumnDescriptor column, ColumnReader cell) {
    PrimitiveType type = column.getPrimitiveType();
    String text = ParquetText.of(cell, type);
    JsonNode feature = features.path(column.getPath()[0]);
    if (feature.path("_type").asText().equals("ClassLabel") && text.matches("-?\\d{1,9}")) {
      // An unlabelled row has -1.
      return text.startsWith("-")
          ? ""
          : feature.path("names").path(Integer.parseInt(text)).asText(text);
    }
    if (name.equals(meaning.subject()) && isRounded(text, type)) {
      throw new IllegalArgumentException(
          "the id "
              + text
              + " is too long for floating point, in which people may have merged. Save the column '"
              + name
              + "' as text");
    }
    return text;
  }

  private Optional<String> images(ColumnMapping mapping, String vectors) {
    List<String> binary =
        cells.entrySet().stream()
            .filter(
                cell -> isBytes(cell.getValue()) && cell.getValue().getMaxRepetitionLevel() == 0)
            .map(Map.Entry::getKey)
            .toList();
    return Stream.of(mapping.names().getOrDefault(Columns.CONTENT, ""), Columns.CONTENT, "image")
        .flatMap(name -> Stream.of(name, name + ".bytes"))
        .filter(binary::contains)
        .findFirst()
        .or(() ->
            binary.stream()
                .filter(only -> binary.size() == 1 && !isBeside(only, vectors, mapping))
                .findFirst());
  }

  /** Whether a binary column is the embeddings, or their paths or ids, and so no images. */
  private boolean isBeside(String column, String vectors, ColumnMapping mapping) {
    return cells.containsKey(vectors)
        && (column.equals(vectors)
            || !new Columns(List.copyOf(cells.keySet()), mapping).isMetadata(column));
  }

  private String requireVectors(String name, List<ColumnDescriptor> all) {
    List<ColumnDescriptor> leaves =
        all.stream().filter(column -> Columns.name(column.getPath()[0]).equals(name)).toList();
    if (leaves.isEmpty()) {
      throw new IllegalArgumentException(
          "no binary column is named 'content'; the columns are "
              + cells.keySet()
              + ". Name the one that holds the image files with --columns content=NAME, or the embeddings with --columns embedding=NAME");
    }
    if (leaves.size() > 1
        || leaves.get(0).getMaxRepetitionLevel() != 1
        || !isNumber(leaves.get(0).getPrimitiveType())) {
      throw new IllegalArgumentException(
          "the column '"
              + name
              + "' is not a list of numbers that can be read. Save it as array<float>, with one face a row");
    }
    return name;
  }

  private static boolean isNumber(PrimitiveType type) {
    return switch (type.getPrimitiveTypeName()) {
      case FLOAT, DOUBLE -> true;
      case INT32, INT64 ->
          type.getLogicalTypeAnnotation() == null
              || type.getLogicalTypeAnnotation() instanceof IntLogicalTypeAnnotation;
      default -> false;
    };
  }

  private boolean isCell(String name, ColumnDescriptor column) {
    if (column.getMaxRepetitionLevel() > 0) {
      return meaning.positions().takesArrays(name) && !isBytes(column);
    }
    boolean ofBinaryFile =
        Columns.OF_BINARY_FILE.contains(name)
            && column.getPrimitiveType().getPrimitiveTypeName() != PrimitiveTypeName.BINARY;
    return name.equals(meaning.subject())
        || name.equals(meaning.path())
        || !(ofBinaryFile || isBytes(column));
  }

  private static boolean isBytes(ColumnDescriptor column) {
    PrimitiveType type = column.getPrimitiveType();
    return type.getLogicalTypeAnnotation() == null
        && (type.getPrimitiveTypeName() == PrimitiveTypeName.BINARY
            || type.getPrimitiveTypeName() == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY);
  }

  private static boolean isRounded(String text, PrimitiveType type) {
    double exactBelow =
        switch (type.getPrimitiveTypeName()) {
          case FLOAT -> 0x1p24;
          case DOUBLE -> 0x1p53;
          default -> ParquetText.isFloat16(type) ? 0x1p11 : 0;
        };
    return exactBelow > 0 && !text.isEmpty() && Math.abs(Double.parseDouble(text)) >= exactBelow;
  }
}
