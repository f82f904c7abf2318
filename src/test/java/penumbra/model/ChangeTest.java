package penumbra.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static penumbra.model.Models.enroll;
import static penumbra.model.Models.remove;
import static penumbra.model.Models.subjects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.search.Calibration;

class ChangeTest {
  @TempDir Path scratch;
  private Path path;
  private ModelFolder folder;

  @BeforeEach
  void locate() {
    path = scratch.resolve("my model: é [1]");
    folder = Models.at(path);
  }

  @Test
  void peopleComeBackInOrderOfIdHoweverTheyWereAdded() {
    enroll(folder, "007", "bob", "émile");
    enroll(folder, "7", "ann", "zoe");
    enroll(folder, "bob", "cy");
    assertThat(subjects(folder.open()))
        .containsExactly("007", "7", "ann", "bob", "cy", "zoe", "émile");
    assertThat(folder.open().pipeline()).isEqualTo(Models.PIPELINE);
  }

  @Test
  void removalLeavesNeitherIdNorTemplateInAnyFile() throws IOException {
    enroll(folder, "ann", "mallory", "zoe");
    enroll(folder, "bob");
    Change.apply(folder.open(), interrupted -> Models.write(interrupted, "mallory"));
    assertThat(Models.contents(path)).contains("face of mallory");
    remove(folder, "mallory");
    assertThat(Models.contents(path)).doesNotContain("mallory");
    assertThat(subjects(folder.open())).containsExactly("ann", "bob", "zoe");
  }

  @Test
  void aModelMayLoseEverybodyAndFillAgain() {
    enroll(folder, "ann");
    remove(folder, "ann");
    assertThatThrownBy(folder.open()::requirePeople).hasMessageContaining("Nobody is enrolled");
    enroll(folder, "bob");
    assertThat(subjects(folder.open())).containsExactly("bob");
  }

  @Test
  void aReaderWhoseSegmentVanishesStartsAgainOnTheNewVersion() throws IOException {
    enroll(folder, "ann", "bob");
    Model first = folder.open();
    remove(folder, "ann");
    List<Long> tried = new ArrayList<>();
    List<String> read =
        folder.read(
            first,
            model -> {
              tried.add(model.commit().version());
              return subjects(model);
            });
    assertThat(read).containsExactly("bob");
    assertThat(tried).containsExactly(1L, 2L);
  }

  @Test
  void filesAreTheOwnersAloneUntilTheOwnerSharesThem() throws IOException {
    Files.createDirectory(path);
    enroll(folder, "ann");
    assertThat(Files.getPosixFilePermissions(path)).isEqualTo(fromString("rwx------"));
    for (Path file : Models.files(path)) {
      assertThat(Files.getPosixFilePermissions(file)).isEqualTo(fromString("rw-------"));
      Files.setPosixFilePermissions(file, fromString("rw-r-----"));
    }
    enroll(folder, "bob");
    for (Path file : Models.files(path)) {
      assertThat(Files.getPosixFilePermissions(file)).isEqualTo(fromString("rw-r-----"));
    }
  }

  @Test
  void otherFilesBarANewModelAndSurviveInAnOldOne() throws IOException {
    Files.writeString(scratch.resolve("thesis.tex"), "mine");
    assertThatThrownBy(() -> enroll(Models.at(scratch), "ann"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("thesis.tex");
    enroll(folder, "ann");
    Path note = Files.writeString(path.resolve("segment-notes.txt"), "mine");
    remove(folder, "ann");
    assertThat(note).hasContent("mine");
  }

  @Test
  void aModelThatLostItsCommitIsNotTakenForANewOne() throws IOException {
    enroll(folder, "ann");
    enroll(folder, "bob");
    Files.delete(path.resolve("commit-0000000002"));
    assertThatThrownBy(() -> enroll(folder, "cy"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("commit-0000000002");
    assertThat(Models.contents(path)).contains("face of ann", "face of bob");
  }

  @Test
  void onlyWholeSegmentsOfTheSameMethodAreLeftToResumeFrom() throws IOException {
    enroll(folder, "ann");
    Change change = Change.apply(folder.open(), interrupted -> interrupted);
    Segment whole = Models.write(change, "bob");
    Path flipped = path.resolve(Models.write(change, "cy").name().toString());
    Files.writeString(
        flipped, Files.readString(flipped, ISO_8859_1).replace("face of", "gace of"), ISO_8859_1);
    Path cut = path.resolve(Models.write(change, "dee").name().toString());
    Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 80));
    try (SegmentWriter other =
        new SegmentWriter(folder.directory(), new SegmentWriter.Stamp(2, 12345, 0600))) {
      other.add(Models.template("eve"), false);
      assertThat(other.finish()).isPresent();
    }
    assertThat(change.leftovers(TaskRunner.LOCAL))
        .extracting(SegmentIndex::segment)
        .containsExactly(whole);
  }

  @Test
  void aSecondAttemptAtATaskLeavesNothingBehind() throws IOException {
    Change.apply(
        Models.base(folder),
        change -> {
          Models.write(change, "ann");
          change.add(List.of(Models.write(change, "ann")));
          return change.commit(TaskRunner.LOCAL);
        });
    assertThat(subjects(folder.open())).containsExactly("ann");
    assertThat(Models.files(path)).hasSize(2);
  }

  @Test
  void manySmallAdditionsAreMergedNowAndThen() {
    List<String> all = IntStream.range(0, 40).mapToObj(i -> "p" + (i * 7 % 40)).toList();
    all.forEach(subject -> enroll(folder, subject));
    // The first 32 became one when the 33rd came.
    assertThat(folder.open().commit().segments()).hasSize(1 + 8);
    assertThat(subjects(folder.open())).isEqualTo(all.stream().sorted().toList());
  }

  @Test
  void aThresholdCountsThePeopleWhoHaveComeSince() {
    enroll(folder, "a", "b", "c", "d");
    Change.apply(
        folder.open(),
        change -> {
          change.setThreshold(
              Calibration.Use.IDENTIFICATION, new Calibration(0.5, 0.01, 300, 4, 1, 0));
          return change.commit(TaskRunner.LOCAL);
        });
    enroll(folder, "e", "f");
    remove(folder, "a");
    enroll(folder, "g");
    Calibration stored = folder.open().commit().thresholds().get(Calibration.Use.IDENTIFICATION);
    assertThat(stored).isEqualTo(new Calibration(0.5, 0.01, 300, 4, 1, 3));
  }
}
