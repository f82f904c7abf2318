package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.storage.Storage;

class HadoopDirectoryTest {
  /** Claims conditional writes, and then overwrites all the same. */
  public static final class CarelessStore extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("careless:///");
    }

    @Override
    public boolean hasPathCapability(org.apache.hadoop.fs.Path path, String capability) {
      return true;
    }

    @Override
    public Upload createFile(org.apache.hadoop.fs.Path path) {
      return new Upload(this, path);
    }
  }

  public static final class Upload extends FSDataOutputStreamBuilder<FSDataOutputStream, Upload> {
    Upload(FileSystem files, org.apache.hadoop.fs.Path path) {
      super(files, path);
    }

    @Override
    public Upload getThisBuilder() {
      return this;
    }

    @Override
    public FSDataOutputStream build() throws IOException {
      return getFS().create(getPath(), true);
    }
  }

  @Test
  void aStoreThatIgnoresTheConditionIsNotTrustedWithIt(@TempDir Path folder) throws IOException {
    Configuration settings = new Configuration(false);
    settings.setClass("fs.careless.impl", CarelessStore.class, FileSystem.class);
    Directory directory = ModelFolder.at(new Storage(settings), "careless://" + folder).directory();
    FileName deletedByARival = FileName.fresh(FileName.Kind.DRAFT, 1);
    assertThatIOException()
        .isThrownBy(() -> directory.publish(deletedByARival, FileName.commit(1), new byte[3]));
    assertThat(Models.names(folder)).singleElement().asString().startsWith("trial-");
  }
}
