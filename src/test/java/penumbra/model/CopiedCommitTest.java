package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;
import static penumbra.model.Models.enroll;
import static penumbra.model.Models.remove;
import static penumbra.model.Models.subjects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.storage.CopyingStore;
import penumbra.storage.CopyingStore.Client;

/** Writers that stall, race and die in a store whose rename is a copy. */
class CopiedCommitTest {
  /** A segment, a claim and a draft, each with a look after it; the copy; the draft's deletion. */
  private static final int STEPS = 8;

  private static final int UNTIL_THE_COPY = 6;

  @TempDir Path scratch;
  private Path original;
  private Path path;
  private ModelFolder folder;

  @BeforeEach
  void enrollTwo() {
    original = scratch.resolve("original");
    enroll(Models.at(original), "ann", "mallory");
  }

  private void startEmpty() throws IOException {
    path = Files.createTempDirectory(scratch, "model");
    folder = ModelFolder.at(CopyingStore.STORAGE, "copying:" + path);
  }

  private void startWithTwo() throws IOException {
    startEmpty();
    Models.copy(original, path);
  }

  /** It has opened the model already. */
  private Client enrolling(String subject) {
    Model base = Models.base(folder);
    return new Client(() -> enroll(base, subject));
  }

  private static boolean wins(Client writer) {
    Optional<Throwable> failure = writer.finish();
    failure.ifPresent(e -> assertThat(e).hasMessageContaining("Another command changed the model"));
    return failure.isEmpty();
  }

  private List<String> people() {
    return subjects(folder.open());
  }

  private void assertOnlyLiveFiles() throws IOException {
    assertThat(Models.names(path))
        .containsExactlyInAnyOrderElementsOf(
            folder.open().commit().files().stream().map(FileName::toString).toList());
  }

  @Test
  void ofTwoWritersOneWinsWhereverEachIsHeldUp() throws IOException {
    Set<String> winners = new HashSet<>();
    for (int first = 0; first <= STEPS; first++) {
      for (int second = 0; second <= STEPS + 1; second++) {
        startWithTwo();
        try (Client bob = enrolling("bob");
            Client cy = enrolling("cy")) {
          bob.advance(first);
          cy.advance(second > STEPS ? Integer.MAX_VALUE : second);
          List<String> seen = people();
          boolean bobWon = wins(bob);
          assertThat(wins(cy)).isNotEqualTo(bobWon);
          String winner = bobWon ? "bob" : "cy";
          assertThat(people()).containsExactly("ann", winner, "mallory").containsAll(seen);
          assertOnlyLiveFiles();
          winners.add(winner);
        }
      }
    }
    assertThat(winners).containsExactlyInAnyOrder("bob", "cy");
  }

  /** Bob's draft was outbid, so only Cy's may be in flight, however late Bob writes his. */
  @Test
  void aThirdWriterCopiesTheSameBytesAsTheHighestOfTwoDrafts() throws IOException {
    startWithTwo();
    try (Client bob = enrolling("bob");
        Client cy = enrolling("cy");
        Client dee = enrolling("dee")) {
      bob.advance(UNTIL_THE_COPY - 2);
      cy.advance(UNTIL_THE_COPY);
      bob.advance(1);
      assertThat(Models.names(path)).filteredOn(name -> name.startsWith("draft")).hasSize(2);
      assertThat(wins(dee)).isFalse();
      byte[] commit = Files.readAllBytes(path.resolve("commit-0000000002"));
      assertThat(wins(cy)).isTrue();
      assertThat(wins(bob)).isFalse();
      assertThat(path.resolve("commit-0000000002")).hasBinaryContent(commit);
      assertThat(people()).containsExactly("ann", "cy", "mallory");
    }
  }

  @Test
  void aWriterThatWakesAfterARemovalBringsNobodyBack() throws IOException {
    for (int step = 0; step <= STEPS; step++) {
      startWithTwo();
      try (Client bob = enrolling("bob")) {
        bob.advance(step);
        remove(folder, "mallory");
        boolean won = wins(bob);
        assertThat(people()).isEqualTo(won ? List.of("ann", "bob") : List.of("ann"));
        assertThat(Models.contents(path)).doesNotContain("mallory");
        assertOnlyLiveFiles();
      }
    }
  }

  @Test
  void completingAKilledRemovalErasesThePerson() throws IOException {
    startWithTwo();
    try (Client removal = new Client(() -> remove(folder, "mallory"))) {
      removal.advance(UNTIL_THE_COPY);
    }
    assertThat(people()).containsExactly("ann", "mallory");
    folder.settle();
    assertThat(people()).containsExactly("ann");
    assertThat(Models.contents(path)).doesNotContain("mallory");
    assertOnlyLiveFiles();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aKilledWriterNeverCostsTheNextOneItsRun(boolean isNew) throws IOException {
    Set<Boolean> completed = new HashSet<>();
    for (int step = 0; step <= STEPS; step++) {
      if (isNew) {
        startEmpty();
      } else {
        startWithTwo();
      }
      try (Client bob = enrolling("bob")) {
        bob.advance(step);
      }
      enroll(folder, "cy");
      assertThat(people()).contains("cy").containsAll(isNew ? List.of("cy") : List.of("ann"));
      completed.add(people().contains("bob"));
      assertOnlyLiveFiles();
    }
    assertThat(completed).containsExactlyInAnyOrder(true, false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draft", "segment"})
  void aDraftThatIsCutShortOrLacksASegmentIsPassedOver(String harmed) throws IOException {
    startWithTwo();
    try (Client bob = enrolling("bob")) {
      bob.advance(UNTIL_THE_COPY);
    }
    Path file =
        Models.files(path).stream()
            .filter(found -> found.toString().contains(harmed + "-0000000002"))
            .findFirst()
            .orElseThrow();
    if (harmed.equals("draft")) {
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 60));
    } else {
      Files.delete(file);
    }
    enroll(folder, "cy");
    assertThat(people()).containsExactly("ann", "cy", "mallory");
  }
}
