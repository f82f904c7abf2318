package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static penumbra.model.Models.enroll;
import static penumbra.model.Models.remove;
import static penumbra.model.Models.subjects;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import penumbra.error.InputException;
import penumbra.model.SteppedDirectory.Killed;
import penumbra.model.SteppedDirectory.Publishing;

/** Kills, starves and races a writer at every one of its steps. */
class InterruptionTest {
  private static final List<String> BEFORE = List.of("ann", "mallory");

  @TempDir Path scratch;
  private Path original;
  private int copies;

  @BeforeEach
  void enrollTwo() {
    original = scratch.resolve("original");
    enroll(Models.at(original), "ann", "mallory");
  }

  private Path copy() throws IOException {
    return Models.copy(original, scratch.resolve("copy" + copies++));
  }

  private static boolean survives(Runnable writer) {
    try {
      writer.run();
      return true;
    } catch (Killed e) {
      return false;
    }
  }

  private static void assertOnlyLiveFiles(Path path) throws IOException {
    Set<FileName> live = Models.at(path).open().commit().files();
    assertThat(Models.names(path))
        .containsExactlyInAnyOrderElementsOf(live.stream().map(FileName::toString).toList());
  }

  @Test
  void aKilledRemovalLeavesOneWholeVersionAndTheNextWriterFinishesTheErasure() throws IOException {
    Set<List<String>> left = new HashSet<>();
    for (int step = 0; ; step++) {
      Path path = copy();
      ModelFolder doomed = SteppedDirectory.killedAt(step, path, Publishing.LINK);
      if (survives(() -> remove(doomed, "mallory"))) {
        break;
      }
      List<String> people = subjects(Models.at(path).open());
      left.add(people);
      if (people.equals(BEFORE)) {
        remove(Models.at(path), "mallory");
      } else {
        Change.apply(Models.at(path).open(), nothing -> nothing);
      }
      assertThat(Models.contents(path)).doesNotContain("mallory");
      assertOnlyLiveFiles(path);
    }
    assertThat(left).containsExactlyInAnyOrder(BEFORE, List.of("ann"));
  }

  @Test
  void aKilledFirstEnrolmentNeedsNoCleaningUp() throws IOException {
    int step = 0;
    for (boolean done = false; !done; step++) {
      Path path = scratch.resolve("new" + step);
      ModelFolder doomed = SteppedDirectory.killedAt(step, path, Publishing.LINK);
      done = survives(() -> enroll(doomed, "ann"));
      enroll(Models.at(path), "ann", "bob");
      assertThat(subjects(Models.at(path).open())).containsExactly("ann", "bob");
      assertOnlyLiveFiles(path);
    }
    assertThat(step).isGreaterThan(5);
  }

  @Test
  void aFullDiskIsNamedAndChangesNothing() throws IOException {
    // Two steps each for the new segment, the rewritten one and the draft.
    for (int step = 0; step < 6; step++) {
      Path path = copy();
      int full = step;
      ModelFolder starved =
          SteppedDirectory.at(
              path,
              Publishing.LINK,
              (number, operation) -> {
                if (number >= full && operation.equals("write")) {
                  throw new IOException("No space left on device");
                }
              });
      assertThatThrownBy(() -> enroll(starved, "bob", "mallory"))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll(path.toString(), "No space left", "The model is unchanged");
      assertThat(subjects(Models.at(path).open())).isEqualTo(BEFORE);
      enroll(Models.at(path), "bob");
      assertOnlyLiveFiles(path);
    }
  }

  @Test
  void aCommitWhoseAnswerWasLostStillCounts() {
    ModelFolder deaf =
        SteppedDirectory.at(
            original,
            Publishing.LINK,
            (number, operation) -> {
              if (operation.equals("answer")) {
                throw new IOException("Connection reset");
              }
            });
    assertThat(enroll(deaf, "bob").version()).isEqualTo(2);
    assertThat(subjects(Models.at(original).open())).containsExactly("ann", "bob", "mallory");
  }

  /** The rival comes at each step of the writer, and is itself killed at each of its own. */
  @ParameterizedTest
  @EnumSource(Publishing.class)
  void nobodyWhoWasEverVisibleIsLostAndTheLoserSaysSo(Publishing publishing) throws IOException {
    Set<Boolean> outcomes = new HashSet<>();
    for (int step = 0; step < 7; step++) {
      for (int rivalStep : new int[] {4, 5, 6, 7, 100}) {
        Path path = copy();
        int when = step;
        Set<String> seen = new HashSet<>();
        ModelFolder rival = SteppedDirectory.killedAt(rivalStep, path, publishing);
        ModelFolder writer =
            SteppedDirectory.at(
                path,
                publishing,
                (number, operation) -> {
                  if (number == when) {
                    var _ = survives(() -> enroll(rival, "cy"));
                    seen.addAll(subjects(Models.at(path).open()));
                  }
                });
        boolean won = wins(() -> enroll(writer, "bob"));
        outcomes.add(won);
        List<String> people = subjects(Models.at(path).open());
        assertThat(seen).containsAll(BEFORE).isSubsetOf(people);
        assertThat(people.contains("bob")).isEqualTo(won);
      }
    }
    assertThat(outcomes).containsExactlyInAnyOrder(true, false);
  }

  /** By then the commit that it competes for has come and been deleted again. */
  @ParameterizedTest
  @EnumSource(Publishing.class)
  void aWriterThatIsOvertakenTwiceStillKnowsThatItLost(Publishing publishing) throws IOException {
    ModelFolder slow =
        SteppedDirectory.at(
            original,
            publishing,
            (number, operation) -> {
              if (operation.equals("publish")) {
                enroll(Models.at(original), "cy");
                enroll(Models.at(original), "dee");
              }
            });
    assertThat(wins(() -> enroll(slow, "bob"))).isFalse();
    assertThat(subjects(Models.at(original).open())).containsExactly("ann", "cy", "dee", "mallory");
    assertOnlyLiveFiles(original);
  }

  @Test
  void writersAndAReaderShareALocalFolder() throws Exception {
    Race.assertNobodyIsLost(Models.at(scratch.resolve("raced")));
  }

  private static boolean wins(Runnable writer) {
    try {
      writer.run();
      return true;
    } catch (InputException e) {
      assertThat(e).hasMessageContaining("Another command changed the model");
      return false;
    }
  }
}
