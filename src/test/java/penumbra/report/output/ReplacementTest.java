package penumbra.report.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.error.InputException;
import penumbra.storage.Storage;

/**
 * Kills and rivals at every rename, on a file system that has no locks and renames as HDFS does.
 */
class ReplacementTest {
  private static final List<String> OLD = List.of("a.csv", "old/b.csv", "metrics.json");
  private static final List<String> NEW = List.of("a.csv", "new/c.csv", "metrics.json");

  /** One to place the journal, five to set the old run aside and five to move the new one in. */
  private static final int RENAMES = 11;

  private static int renamesLeft;
  private static Event event = () -> {};

  @TempDir Path root;
  private Path out;
  private Storage storage;

  private interface Event {
    void happen() throws IOException;
  }

  private static final class Killed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  public static final class Stepped extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("stepped:///");
    }

    /** As a viewfs mount of HDFS does. */
    @Override
    public org.apache.hadoop.fs.Path resolvePath(org.apache.hadoop.fs.Path path) {
      return new org.apache.hadoop.fs.Path("hdfs", null, path.toUri().getPath());
    }

    @Override
    public void setPermission(org.apache.hadoop.fs.Path path, FsPermission permission) {
      // Hadoop would fork chmod for each file.
    }

    @Override
    public boolean rename(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to)
        throws IOException {
      if (renamesLeft-- == 0) {
        event.happen();
      }
      return !pathToFile(to).exists() && pathToFile(from).renameTo(pathToFile(to));
    }
  }

  @BeforeEach
  void mount() {
    Configuration configuration = new Configuration(false);
    configuration.setClass("fs.stepped.impl", Stepped.class, FileSystem.class);
    storage = new Storage(configuration);
  }

  @AfterEach
  void disarm() {
    renamesLeft = -1;
  }

  @Test
  void aKillAtAnyStepLeavesTheEarlierRunToReadersAndTheNextRunRestoresIt() throws IOException {
    for (int step = 0; step < RENAMES; step++) {
      startWithOldRun();
      killAt(step, () -> staged("new", NEW).finish(true));
      if (Files.exists(out.resolve("_SUCCESS"))) {
        assertHolds("old", OLD);
      }
      for (String name : OLD) {
        org.apache.hadoop.fs.Path file =
            OutputFolder.fileOfRun(storage, storage.locate("stepped:" + out), name);
        assertThat(Path.of(file.toUri().getPath())).hasContent("old");
      }
      claim().close();
      assertHolds("old", OLD);
    }
  }

  @Test
  void aKillWhileRestoringLosesNothing() throws IOException {
    for (int step = 0; step < RENAMES - 1; step++) {
      startWithOldRun();
      killAt(RENAMES - 1, () -> staged("new", NEW).finish(true));
      killAt(step, this::claim);
      claim().close();
      assertHolds("old", OLD);
    }
  }

  @Test
  void aKillAfterTheLastMoveKeepsTheNewRun() throws IOException {
    startWithOldRun();
    staged("new", NEW).finish(true);
    staged("third", OLD).close();
    assertHolds("new", NEW);
  }

  @Test
  void aRivalThatFinishesAtAnyStepWinsWholeAndTheOtherRunFails() throws IOException {
    for (int step = 0; step < RENAMES; step++) {
      startWithOldRun();
      try (OutputFolder slow = staged("slow", NEW)) {
        renamesLeft = step;
        event = () -> run("rival", OLD);
        assertThatThrownBy(() -> slow.finish(true))
            .isInstanceOf(InputException.class)
            .hasMessageContaining("Another run wrote");
      }
      assertHolds("rival", OLD);
      assertThat(out.toFile().list()).noneMatch(name -> name.startsWith("_unfinished"));
    }
  }

  @Test
  void aRunThatGoesOnWritingAfterARivalHasFinishedFails() throws IOException {
    startWithOldRun();
    try (OutputFolder slow = staged("slow", List.of("a.csv"))) {
      run("rival", NEW);
      slow.write("metrics.json", "slow");
      assertThatThrownBy(() -> slow.finish(true)).hasMessageContaining("Another run wrote");
    }
    assertHolds("rival", NEW);
  }

  private void startWithOldRun() throws IOException {
    renamesLeft = -1;
    out = Files.createTempDirectory(root, "out");
    run("old", OLD);
  }

  private static void killAt(int step, Event work) {
    renamesLeft = step;
    event =
        () -> {
          throw new Killed();
        };
    assertThatThrownBy(work::happen).isInstanceOf(Killed.class);
  }

  private OutputFolder claim() {
    return OutputFolder.claim(storage, "stepped:" + out, true, List.of());
  }

  private OutputFolder staged(String text, List<String> names) throws IOException {
    OutputFolder output = claim();
    for (String name : names) {
      output.write(name, text);
    }
    return output;
  }

  private void run(String text, List<String> names) throws IOException {
    try (OutputFolder output = staged(text, names)) {
      output.finish(true);
    }
  }

  private void assertHolds(String text, List<String> names) throws IOException {
    Map<String, String> expected = new HashMap<>();
    names.forEach(name -> expected.put(name, text));
    expected.put("_SUCCESS", "");
    expected.put(".penumbra-output", String.join("\n", names));
    Map<String, String> found = new HashMap<>();
    try (Stream<Path> tree = Files.walk(out)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        found.put(out.relativize(file).toString(), Files.readString(file));
      }
    }
    found.keySet().removeIf(name -> name.startsWith("_unfinished"));
    assertThat(found).isEqualTo(expected);
  }
}
