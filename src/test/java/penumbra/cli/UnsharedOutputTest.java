package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.TaskContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class UnsharedOutputTest extends ModelFixture {
  private static final String SETTING = "spark.hadoop.fs.unshared.impl";

  /** Tasks find another folder under the name that the driver knows. */
  public static final class Unshared extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("unshared:///");
    }

    @Override
    public File pathToFile(org.apache.hadoop.fs.Path path) {
      String name = super.pathToFile(path).getPath();
      return new File(TaskContext.get() == null ? name : name.replace("/driver", "/executor"));
    }
  }

  @BeforeAll
  static void mount() {
    System.setProperty(SETTING, Unshared.class.getName());
  }

  @AfterAll
  static void unmount() {
    System.clearProperty(SETTING);
  }

  @Test
  void partsThatStayOnAnExecutorFailTheRun() throws IOException {
    Path faces = list(0, 2, 0);
    Path out = folder.resolve("driver");
    String address = "unshared:" + out;
    Run.of("pack", faces, "--out", address).refused(Exit.BAD_INPUT, "did not arrive");
    Run.of(
            "identify",
            "--gallery",
            faces,
            "--probes",
            faces,
            "--method",
            QUICK,
            "--format=parquet",
            "--out",
            address)
        .refused(Exit.BAD_INPUT, "did not arrive");
    assertThat(out).doesNotExist();
    Run.of("synth", "--people=1", "--images=2", "--out", address)
        .refused(Exit.BAD_INPUT, "did not arrive");
    assertThat(out.toFile().list()).containsExactly("_UNFINISHED");
  }
}
