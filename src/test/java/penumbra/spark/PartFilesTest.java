package penumbra.spark;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.data.Storage;
import penumbra.error.InputException;
import penumbra.report.OutputFolder;

class PartFilesTest {
  @Test
  void aPartThatStayedOnAnExecutorFailsTheRun(@TempDir Path out) throws IOException {
    Storage storage = new Storage(new Configuration(false));
    try (OutputFolder output = OutputFolder.claim(storage, out.toString(), false)) {
      output.write("parts/a", "rows");
      PartFiles files = new PartFiles(output.staged("parts"), false);
      assertThatThrownBy(() -> files.finish(storage, List.of("a", "b"), output))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll("1 of the 2 parts", "share");
    }
  }
}
