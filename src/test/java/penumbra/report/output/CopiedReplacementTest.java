package penumbra.report.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.error.UsageException;
import penumbra.storage.CopyingStore;
import penumbra.storage.CopyingStore.Client;

/** Runs that stall, race and die in a store whose rename is a copy. */
class CopiedReplacementTest {
  @TempDir Path root;
  private Path out;

  @Test
  void ofTwoRunsThatEndTogetherAtMostOneSucceedsAndTheFolderIsWhole() throws IOException {
    Set<String> left = new HashSet<>();
    boolean ended = false;
    for (int step = 0; !ended; step++) {
      // The rival has posted its notice, has begun to move, or has ended.
      for (int rivalSteps : new int[] {4, 16, Integer.MAX_VALUE}) {
        startWithOldRun();
        try (Client slow = finishing("slow");
            Client rival = finishing("rival")) {
          ended = slow.advance(step);
          rival.advance(rivalSteps);
          boolean slowWon = wins(slow);
          boolean rivalWon = wins(rival);
          assertThat(slowWon && rivalWon).isFalse();
          String winner = slowWon ? "slow" : rivalWon ? "rival" : "old";
          assertThat(contents()).isEqualTo(whole(winner));
          left.add(winner);
        }
      }
    }
    assertThat(left).contains("slow", "rival");
  }

  @Test
  void aRunThatStartsWhileFilesAreMovedIsRefusedAndHarmsNothing() throws IOException {
    startWithOldRun();
    try (Client slow = finishing("slow")) {
      while (!Files.exists(out.resolve("slow.csv"))) {
        assertThat(slow.advance(1)).isFalse();
      }
      assertThatThrownBy(this::claim)
          .isInstanceOf(UsageException.class)
          .hasMessageContaining("Another run is moving its files");
      assertThat(wins(slow)).isTrue();
    }
    assertThat(contents()).isEqualTo(whole("slow"));
  }

  @Test
  void afterAKillAtAnyStepTheRefusalsAdviceGivesOneWholeRun() throws IOException {
    Set<Map<String, String>> left = new HashSet<>();
    boolean ended = false;
    for (int step = 0; !ended; step++) {
      startWithOldRun();
      try (Client doomed = finishing("new")) {
        ended = doomed.advance(step);
      }
      try {
        claim().close();
      } catch (UsageException refusal) {
        Files.delete(
            Path.of(
                String.valueOf(refusal.getMessage())
                    .replaceFirst(".*delete 'copying:(.*)' first.", "$1")));
        claim().close();
      }
      Map<String, String> found = contents();
      found.keySet().removeIf(name -> name.startsWith("_unfinished"));
      left.add(found);
    }
    assertThat(left).isEqualTo(Set.of(whole("old"), whole("new")));
  }

  private void startWithOldRun() throws IOException {
    out = Files.createTempDirectory(root, "out");
    for (Map.Entry<String, String> file : whole("old").entrySet()) {
      Files.writeString(out.resolve(file.getKey()), file.getValue());
    }
  }

  private OutputFolder claim() {
    return OutputFolder.claim(CopyingStore.STORAGE, "copying:" + out, true, List.of());
  }

  /** It has written its results aside already. */
  private Client finishing(String run) throws IOException {
    OutputFolder output = claim();
    output.write(run + ".csv", run);
    output.write("metrics.json", run);
    return new Client(() -> {
      try (output) {
        output.finish(true);
      }
    });
  }

  private static boolean wins(Client run) {
    Optional<Throwable> failure = run.finish();
    failure.ifPresent(e -> assertThat(e).hasMessageStartingWith("Another run"));
    return failure.isEmpty();
  }

  private static Map<String, String> whole(String run) {
    return Map.ofEntries(
        Map.entry(run + ".csv", run),
        Map.entry("metrics.json", run),
        Map.entry(".penumbra-output", run + ".csv\nmetrics.json"),
        Map.entry("_SUCCESS", ""));
  }

  private Map<String, String> contents() throws IOException {
    Map<String, String> found = new HashMap<>();
    try (Stream<Path> tree = Files.walk(out)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        found.put(out.relativize(file).toString(), Files.readString(file));
      }
    }
    return found;
  }
}
