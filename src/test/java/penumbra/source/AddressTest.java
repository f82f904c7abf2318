package penumbra.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.error.InputException;
import penumbra.storage.Storage;

class AddressTest {
  private final Configuration configuration = new Configuration();
  private final Storage storage = new Storage(configuration);

  @ParameterizedTest
  @ValueSource(strings = {"viewfs:/d", "viewfs:///d"})
  void anAddressWithoutAHostIsReadAndWrittenOnItsFileSystem(String address, @TempDir Path mounted)
      throws IOException {
    configuration.set("fs.viewfs.mounttable.default.link./d", mounted.toUri().toString());
    configuration.setBoolean("fs.viewfs.impl.disable.cache", true);
    storage.create(storage.locate(address + "/ann/a 1%20.png")).close();
    assertThat(mounted.resolve("ann/a 1%20.png")).exists();
    assertThat(new Sources(storage).list(address).samples())
        .extracting(Sample::origin)
        .containsExactly(new Origin.File("viewfs:/d/ann/a 1%20.png"));
    Path list = Files.writeString(mounted.resolve("l.csv"), "path\n" + address + "/ann/b.png\n");
    assertThat(new Sources(storage).list(list.toString()).samples())
        .extracting(Sample::origin)
        .containsExactly(new Origin.File("viewfs:/d/ann/b.png"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hdfs:/runs/1", "hfds:/runs/1"})
  void anAddressThatLeadsNowhereIsNoLocalFolder(String address) {
    assertThatThrownBy(() -> storage.locate(address)).isInstanceOf(InputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run:1", "12:30/a", "a b/c%20d", "hdfs:runs", "x/hdfs:/y", "./hdfs:/y"})
  void aLocalNameIsLiteral(String name) {
    assertThat(Storage.local(storage.locate(name)))
        .contains(Path.of(name).toAbsolutePath().normalize());
  }
}
