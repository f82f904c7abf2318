package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import penumbra.model.Models;

/** One person has one id in a model, however it was spelt, and results say which probe is which. */
class ModelIdsTest extends ModelFixture {
  private static final Path FACES = ReleasedFilesTest.RELEASED.resolve("faces");

  /** The release stored Zoé decomposed, Bob Ray with odd spaces, and René in both spellings. */
  private void openReleased() throws IOException {
    Models.copy(ReleasedFilesTest.RELEASED.resolve("spellings"), model);
  }

  @Test
  void removingAnIdErasesEverySpellingOfIt() throws IOException {
    openReleased();
    assertThat(
            Run.done("remove", "--model", model, "--subject", "Zoé", "Bob Ray", "Rene\u0301").out())
        .contains("Removed 3 people. The model has 0 people");
  }

  @Test
  void aStoredSpellingIsFoundByTheUsualOne() throws IOException {
    openReleased();
    Path zoe = list(List.of(FACES.resolve("ann/000.png") + ",Zoé"));
    assertThat(enrolled(zoe).out()).contains("0 added, 0 updated, 1 unchanged");
    List<String> first = candidates(zoe, "--model", model).get(0);
    assertThat(first.get(1)).isEqualTo(first.get(4));
  }

  @Test
  void enrollingAgainMakesTwoSpellingsOnePerson() throws IOException {
    openReleased();
    enroll(list(List.of(FACES.resolve("cyd/000.png") + ",René"))).refused(3, "Already enrolled");
    Path both =
        list(
            List.of(
                FACES.resolve("cyd/000.png") + ",René", FACES.resolve("cyd/001.png") + ",René"));
    assertThat(enrolled(both).out()).contains("1 updated", "The model has 3 people");
    assertThat(Run.done("inspect", model).out()).contains("3, from 4 images");
  }

  @Test
  void anIdThatMatchesAnEnrolledOneOnlyByCaseIsAmbiguous() throws IOException {
    enrolled(list(List.of(photo(0, 0) + ",Ann")), "--method", QUICK);
    Path again = list(List.of(photo(0, 0) + ",ann"));
    enroll(again).refusedEarly(3, "'ann' matches 'Ann'", "--ids");
    assertThat(enrolled(again, "--ids", "loose").out()).contains("1 unchanged");
    assertThat(enrolled(again, "--ids", "exact").out()).contains("1 added");
  }

  @Test
  void aProbesOwnColumnsFollowOurs() throws IOException {
    enrolled(list(0, 1, 0), "--method", QUICK);
    Path probes =
        Files.write(
            fresh(),
            List.of("path,subject_id,Camera,score", photo(0, 1) + "," + id(0) + ",=east,7"));
    Path out = fresh();
    Run.done("identify", "--model", model, "--probes", probes, "--out", out);
    assertThat(out.resolve("candidates.csv"))
        .content()
        .contains("height,camera,probe_score\n")
        .endsWith(",'=east,7\n");
    Run.done("verify", "--model", model, "--pairs", probes, "--out", out, "--overwrite");
    assertThat(out.resolve("verdicts.csv"))
        .content()
        .contains("decision,camera,probe_score\n")
        .endsWith(",'=east,7\n");
  }
}
