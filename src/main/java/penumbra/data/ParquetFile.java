package penumbra.data;

import java.io.IOException;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** An open Parquet file, read a row group and a few columns at a time. */
final class ParquetFile implements AutoCloseable {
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

    @Override
    public String toString() {
      return status.getPath().getName();
    }
  }

  private final String location;
  private final long modified;
  private final ParquetFileReader reader;

  ParquetFile(Storage storage, String location) throws IOException {
    this.location = location;
    Path path = Storage.path(location);
    FileSystem files = storage.fileSystem(path);
    FileStatus status = files.getFileStatus(path);
    modified = status.getModificationTime();
    reader =
        ParquetFileReader.open(
            new Input(files, status),
            HadoopReadOptions.builder(storage.configuration())
                .usePageChecksumVerification()
                .build());
  }

  List<Type> columns() {
    return reader.getFileMetaData().getSchema().getFields();
  }

  int groupCount() {
    return reader.getRowGroups().size();
  }

  Origin.RowGroup group(int index) {
    return new Origin.RowGroup(location, modified, index);
  }

  /** The uncompressed size of all of a group's columns. */
  long bytes(int group) {
    return reader.getRowGroups().get(group).getTotalByteSize();
  }

  /** Hands over each row of a group with its place. No other column is fetched. */
  void read(int group, List<Type> columns, ObjIntConsumer<Group> action) throws IOException {
    if (reader.getRowGroups().get(group).getRowCount() == 0) {
      return;
    }
    MessageType wanted = new MessageType("wanted", columns);
    reader.setRequestedSchema(wanted);
    PageReadStore pages = reader.readRowGroup(group);
    RecordReader<Group> rows =
        new ColumnIOFactory()
            .getColumnIO(wanted)
            .getRecordReader(pages, new GroupRecordConverter(wanted));
    for (int row = 0; row < pages.getRowCount(); row++) {
      action.accept(rows.read(), row);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
