package penumbra.source.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import penumbra.source.Origin;
import penumbra.storage.Storage;

/** An open Parquet file, read a column at a time. Spark SQL would double a small run's time. */
public final class ParquetFile implements AutoCloseable {
  private static final Set<Encoding> BY_DICTIONARY =
      Set.of(Encoding.PLAIN_DICTIONARY, Encoding.RLE_DICTIONARY);

  /** The least of a column that can be read alone: a page, or a dictionary and its pages. */
  public record Page(long start, long end, long first, long values, long expandedBytes) {
    Page through(Page next) {
      return new Page(
          start, next.end, first, values + next.values, expandedBytes + next.expandedBytes);
    }
  }

  /** Parquet's own would go through the checksummed file system, which fails on a colon. */
  private record Input(FileSystem files, FileStatus status) implements InputFile {
    @Override
    public long getLength() {
      return status.getLen();
    }

    @Override
    public SeekableInputStream newStream() throws IOException {
      return HadoopStreams.wrap(files.open(status.getPath()));
    }
  }

  private final Origin.Version version;
  private final Input input;
  private final ParquetFileReader reader;

  public ParquetFile(Storage storage, String location) throws IOException {
    Path path = Storage.path(location);
    FileSystem files = storage.fileSystem(path);
    input = new Input(files, files.getFileStatus(path));
    version = new Origin.Version(location, input.status.getModificationTime());
    reader =
        ParquetFileReader.open(
            input,
            HadoopReadOptions.builder(storage.configuration())
                .usePageChecksumVerification()
                .build());
  }

  Origin.Version version() {
    return version;
  }

  FileMetaData footer() {
    return reader.getFileMetaData();
  }

  List<BlockMetaData> groups() {
    return reader.getRowGroups();
  }

  /** A group's values in one column, which alone is fetched. Those of one row's list are joined. */
  <T> List<@Nullable T> read(
      int group, ColumnDescriptor column, Function<ColumnReader, T> value, BinaryOperator<T> join)
      throws IOException {
    List<@Nullable T> values = new ArrayList<>();
    if (groups().get(group).getRowCount() > 0) {
      PageReader pages = fetch(group, column);
      ColumnReader cells = cells(column, pages);
      for (long left = pages.getTotalValueCount(); left > 0; left--, cells.consume()) {
        T before = cells.getCurrentRepetitionLevel() > 0 ? values.remove(values.size() - 1) : null;
        boolean present = cells.getCurrentDefinitionLevel() == column.getMaxDefinitionLevel();
        T next = present ? value.apply(cells) : null;
        values.add(before == null || next == null ? next : join.apply(before, next));
      }
    }
    return values;
  }

  /** From the pages' own headers, since many writers leave out the index of them. */
  public List<Page> pages(int group, int column) throws IOException {
    ColumnChunkMetaData chunk = groups().get(group).getColumns().get(column);
    List<Page> pages = new ArrayList<>();
    try (SeekableInputStream in = input.newStream()) {
      Page last = new Page(0, chunk.getStartingPos(), 0, 0, 0);
      while (last.first + last.values < chunk.getValueCount()) {
        in.seek(last.end);
        PageHeader header = Util.readPageHeader(in);
        long end = in.getPos() + Integer.toUnsignedLong(header.compressed_page_size);
        int values = 0;
        Encoding encoding = Encoding.PLAIN;
        if (header.isSetData_page_header()) {
          values = header.data_page_header.num_values;
          encoding = header.data_page_header.encoding;
        } else if (header.isSetData_page_header_v2()) {
          values = header.data_page_header_v2.num_values;
          encoding = header.data_page_header_v2.encoding;
        }
        long bytes = header.uncompressed_page_size;
        if (BY_DICTIONARY.contains(encoding)) {
          last =
              new Page(
                  chunk.getStartingPos(),
                  end,
                  0,
                  last.first + last.values + values,
                  last.expandedBytes + bytes);
          pages.clear();
        } else {
          last = new Page(last.end, end, last.first + last.values, values, bytes);
        }
        pages.add(last);
      }
    }
    return pages;
  }

  /** The rows of a page of a binary column. */
  List<@Nullable Binary> read(int group, int column, Page page) throws IOException {
    ColumnReader cells = cells(group, column, page);
    List<@Nullable Binary> rows = new ArrayList<>();
    for (; rows.size() < page.values; cells.consume()) {
      boolean present =
          cells.getCurrentDefinitionLevel() == cells.getDescriptor().getMaxDefinitionLevel();
      rows.add(present ? cells.getBinary().copy() : null);
    }
    return rows;
  }

  /** The library reads only whole groups, so the page is shown to it as a further group. */
  ColumnReader cells(int group, int column, Page page) throws IOException {
    ColumnChunkMetaData chunk = groups().get(group).getColumns().get(column);
    BlockMetaData part = new BlockMetaData();
    part.setRowCount(page.values);
    part.addColumn(
        ColumnChunkMetaData.get(
            chunk.getPath(),
            chunk.getPrimitiveType(),
            chunk.getCodec(),
            chunk.getEncodingStats(),
            chunk.getEncodings(),
            chunk.getStatistics(),
            page.start,
            0,
            page.values,
            page.end - page.start,
            page.expandedBytes));
    groups().add(part);
    try {
      ColumnDescriptor descriptor = footer().getSchema().getColumns().get(column);
      return cells(descriptor, fetch(groups().size() - 1, descriptor));
    } finally {
      groups().remove(groups().size() - 1);
    }
  }

  private PageReader fetch(int group, ColumnDescriptor column) throws IOException {
    reader.setRequestedSchema(only(column));
    return reader.readRowGroup(group).getPageReader(column);
  }

  private static ColumnReader cells(ColumnDescriptor column, PageReader pages) {
    return new ColumnReaderImpl(column, pages, new PrimitiveConverter() {}, null);
  }

  private MessageType only(ColumnDescriptor column) {
    MessageType schema = footer().getSchema();
    Type type = column.getPrimitiveType();
    for (int level = column.getPath().length - 2; level >= 0; level--) {
      type =
          schema
              .getType(Arrays.copyOf(column.getPath(), level + 1))
              .asGroupType()
              .withNewFields(type);
    }
    return new MessageType("wanted", type);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
