package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.model.Models;
import penumbra.report.output.Json;

class EnrollCommandTest extends ModelFixture {
  private static final String SHARD_ABOVE = "spark.penumbra.shardAbove";

  @AfterEach
  void stopSharding() {
    System.clearProperty(SHARD_ABOVE);
  }

  private JsonNode inspect() throws IOException {
    return Json.MAPPER.readTree(Run.done("inspect", model, "--json").out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"local-dfr", "resize(12x10) | sparse-code"})
  void aModelThatGrewAndShrankScoresAsOneEnrolledAtOnce(String method) throws IOException {
    enrolled(list(2, 5, 0), "--method", method);
    assertThat(enrolled(list(0, 4, 0, 1)).out()).contains("Trained 4 people (2 added, 2 updated");
    Run.done("remove", "--model", model, "--subject", id(4));
    Path probes = list(0, 5, 2);
    List<List<String>> atOnce =
        candidates(probes, "--gallery", list(0, 4, 0, 1), "--method", method);
    for (int person = 0; person < 5; person++) {
      Files.delete(photo(person, 0));
    }
    assertThat(candidates(probes, "--model", model)).hasSize(20).isEqualTo(atOnce);
  }

  @Test
  void interleavedSegmentsSearchedInShardsGiveTheSameCandidates() throws IOException {
    List<List<String>> halves = List.of(new ArrayList<>(), new ArrayList<>());
    for (int person = 0; person < 530; person++) {
      halves.get(person % 2).add(photo(person % 40, 0).getFileName() + "," + id(person));
    }
    enrolled(list(halves.get(0)), "--method", QUICK);
    enrolled(list(halves.get(1)));
    Path probes = list(0, 6, 1);
    Path everybody = list(halves.stream().flatMap(List::stream).toList());
    List<List<String>> atOnce = candidates(probes, "--gallery", everybody, "--method", QUICK);
    System.setProperty(SHARD_ABOVE, "0");
    assertThat(candidates(probes, "--model", model)).isEqualTo(atOnce);
  }

  @Test
  void theSameEnrolmentAgainTrainsNobodyAndWritesNothing() throws IOException {
    Path gallery = list(0, 3, 0, 1);
    enrolled(gallery, "--method", QUICK);
    List<String> before = Models.names(model);
    assertThat(enrolled(gallery, "--method", QUICK).out()).contains("Trained 0", "3 unchanged");
    assertThat(Models.names(model)).isEqualTo(before);
  }

  @Test
  void changedPixelsUnderTheSameNameNeedReplace() throws IOException {
    Path gallery = list(0, 3, 0, 1);
    enrolled(gallery, "--method", QUICK);
    List<String> before = Models.names(model);
    Files.write(photo(1, 1), pixels(1, 2));
    enroll(gallery).refused(3, id(1), "--replace");
    enroll(list(2, 4, 3)).refused(3, id(2), "--replace");
    assertThat(Models.names(model)).isEqualTo(before);
    assertThat(enrolled(gallery, "--replace").out()).contains("(0 added, 1 updated, 2 unchanged)");
  }

  @Test
  void anEnrolledPersonWhosePhotosAreGoneStaysEvenWithReplace() throws IOException {
    Path gallery = list(0, 2, 0);
    enrolled(gallery, "--method", QUICK);
    Files.delete(photo(1, 0));
    assertThat(enrolled(gallery, "--replace").err()).contains("left as they were", id(1));
    assertThat(inspect().get("people").asInt()).isEqualTo(2);
  }

  @Test
  void anInterruptedRunResumesButNotFromPhotosThatHaveSinceChanged() throws IOException {
    // Given, since eyes that are measured on so few photos move when one changes.
    String eyes = "4,6,16,6";
    Path gallery = list(0, 4, 0);
    Files.writeString(photo(3, 0), "not yet copied");
    enroll(gallery, "--method", QUICK, "--eyes", eyes, "--max-failed", 0, "--partitions", 4)
        .refused(3, "3-0.pgm");
    Run.of("inspect", model).refused(3, "has not finished");
    Files.write(photo(3, 0), pixels(3, 0));
    Files.write(photo(2, 0), pixels(2, 5));
    Run resumed = enrolled(gallery, "--method", QUICK, "--eyes", eyes);
    assertThat(resumed.err()).contains("an interrupted run had trained 2 people");
    assertThat(resumed.out()).contains("Trained 2 people (4 added");
    assertThat(candidates(gallery, "--model", model))
        .isEqualTo(candidates(gallery, "--gallery", gallery, "--method", QUICK, "--eyes", eyes));
  }

  @Test
  void somebodyWhomOnlyAnUnfinishedRunTrainedCanBeErased() throws IOException {
    enrolled(list(0, 1, 0), "--method", QUICK);
    Path gallery = list(1, 3, 0);
    Files.delete(photo(2, 0));
    enroll(gallery, "--max-failed", 0).refused(3, "2-0.pgm");
    assertThat(Models.contents(model)).contains(id(1));
    Run.done("remove", "--model", model, "--subject", id(1));
    assertThat(Models.contents(model)).contains(id(0)).doesNotContain(id(1));
  }

  @Test
  void aSearchWhoseModelChangesUnderItStartsAgain() throws IOException {
    Path gallery = list(0, 2, 0);
    enrolled(gallery, "--method", QUICK);
    Path out = fresh();
    List<String> messages = new ArrayList<>();
    PrintWriter err =
        new PrintWriter(Writer.nullWriter()) {
          @Override
          public void println(String line) {
            messages.add(line);
            if (line.startsWith("Running on")) {
              Run.done("remove", "--model", model, "--subject", id(0));
            }
          }
        };
    String[] search = {"identify", "--model=" + model, "--probes=" + gallery, "--out=" + out};
    System.setProperty(SHARD_ABOVE, "0");
    assertThat(Main.run(search, new PrintWriter(Writer.nullWriter()), err)).isZero();
    assertThat(messages).anyMatch(line -> line.contains("Starting again"));
    assertThat(rows(out.resolve("candidates.csv")))
        .extracting(row -> row.get(4))
        .containsExactly(id(1), id(1));
  }

  @Test
  void anotherMethodOrSeedIsRefusedBeforeSparkStarts() throws IOException {
    Path gallery = list(0, 1, 0);
    enrolled(gallery, "--method", QUICK);
    Run other = enroll(gallery, "--method", "dfr");
    other.refused(2, "not 'dfr'", "atoms=3");
    assertThat(other.err()).doesNotContain("Running on");
    enroll(gallery, "--seed", 1).refused(2, "the seed 0");
    Run.of("identify", "--model", model, "--method", "dfr", "--probes", gallery, "--out", fresh())
        .refused(2, "not 'dfr'");
    Run.of("identify", "--probes", gallery, "--out", fresh()).refused(2, "--model or --gallery");
  }

  @Test
  void aFittedSpaceStaysFrozenAndRemovalNamesIt() throws IOException {
    enrolled(list(0, 4, 0, 1), "--method", "resize(12x10) | eigenfaces(4) | ksvd(2, 2, 2)");
    String space = inspect().at("/featureSpace/file").asText();
    enrolled(list(3, 6, 0, 1, 2));
    Run newcomer = Run.done("remove", "--model", model, "--subject", id(5));
    assertThat(newcomer.err()).contains("their photos").doesNotContain("space");
    assertThat(Run.done("remove", "--model", model, "--subject", id(3), id(4)).err())
        .contains(space, id(3))
        .doesNotContain(id(4));
    assertThat(Models.contents(model)).contains(id(2)).doesNotContain(id(3), id(4), id(5));
    assertThat(Models.names(model)).contains(space);
    assertThat(Run.done("inspect", model).out())
        .contains("frozen: 4 dimensions, fitted on the first 4 people, 1 since removed");
  }

  @Test
  void anUnknownIdRemovesNobodyAndDamageExitsWithThree() throws IOException {
    Path gallery = list(0, 2, 0, 1);
    enrolled(gallery, "--method", QUICK);
    Run.of("remove", "--model", model, "--subject", id(0), "nobody").refused(3, "nobody");
    assertThat(inspect().get("subjects")).hasToString("{\"person-0-id\":2,\"person-1-id\":2}");

    Path segment = Models.files(model).get(1);
    byte[] bytes = Files.readAllBytes(segment);
    bytes[bytes.length / 2] ^= 4;
    Files.write(segment, bytes);
    String name = segment.toString();
    Run.of("inspect", model).refused(3, name);
    Run.of("remove", "--model", model, "--subject", id(0)).refused(3, name);
    System.setProperty(SHARD_ABOVE, "0");
    Run.of("identify", "--model", model, "--probes", gallery, "--out", fresh()).refused(3, name);
  }
}
