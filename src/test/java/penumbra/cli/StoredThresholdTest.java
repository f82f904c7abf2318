package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.face.Patterns;
import penumbra.image.GreyImage;
import penumbra.image.codec.ImageEncoder;

/** After any change to a model, a threshold holds or is withheld; and a bad one is never stored. */
class StoredThresholdTest extends ModelFixture {
  private static final int DECISION = 2;

  @Test
  void anOutgrownThresholdMatchesNobodyEvenWithALeastConfidence() throws IOException {
    Path probes = calibrated("dfr");
    assertThat(enrolled(list(20, 23, 0, 1)).err()).doesNotContain("outgrown");
    assertThat(decisions(probes)).contains("match", "unknown");

    assertThat(enrolled(list(23, 24, 0)).err()).contains("outgrown its 1:N").doesNotContain("1:1");
    assertThat(decisions(probes)).containsOnly("ranked");
    assertThat(decisions(probes, "--min-confidence", 1)).containsOnly("ranked");
    assertThat(verdicts(probes)).contains("match");
  }

  @Test
  void relativeThresholdsAreWithheldOnceMoreThanAQuarterHaveLeft() throws IOException {
    Path probes = calibrated("local-dfr");
    Run.done("remove", "--model", model, "--subject", id(5));
    assertThat(decisions(probes)).contains("match");
    Run.done("remove", "--model", model, "--subject", id(4));
    assertThat(decisions(probes)).containsOnly("ranked");
    assertThat(verdicts(probes)).containsOnly("ranked", "failed");
  }

  @Test
  void slrbBearsMorePeopleButNotMorePhotos() throws IOException {
    Path probes = calibrated("slrb");
    enrolled(list(20, 21, 0));
    assertThat(decisions(probes)).contains("match");

    assertThat(enrolled(list(0, 1, 0, 9)).err()).contains("outgrown its 1:N", "outgrown its 1:1");
    assertThat(Run.done("identify", "--model", model, "--probes", probes, "--out", fresh()).err())
        .contains("somebody has more photos");
    assertThat(decisions(probes)).containsOnly("ranked");
    assertThat(verdicts(probes)).containsOnly("ranked", "failed");
  }

  @ParameterizedTest
  @CsvSource({"nn, true", "src, false"})
  void otherMethodsBearNoEnrolmentAndJointOnesNoRemoval(String method, boolean bearsRemoval)
      throws IOException {
    Path probes = calibrated(method);
    Run.done("remove", "--model", model, "--subject", id(5));
    assertThat(decisions(probes).contains("ranked")).isNotEqualTo(bearsRemoval);
    enrolled(list(20, 21, 0));
    assertThat(decisions(probes)).containsOnly("ranked");
  }

  @Test
  void blankAndPatternedPicturesMatchNobodyHoweverTheyScore() throws IOException {
    enrolled(list(0, 2, 0), "--method", "slrb");
    List<String> rows = new ArrayList<>();
    for (GreyImage picture : Patterns.all()) {
      rows.add(Files.write(fresh(), ImageEncoder.pgm(picture)) + "," + id(0));
    }
    assertThat(decisions(list(rows), "--threshold", 0)).containsOnly("unknown");
    assertThat(verdicts(list(rows), "--threshold", 0)).containsOnly("unknown");
    assertThat(decisions(list(0, 9, 0, 1, 2), "--threshold", 0)).containsOnly("match");
  }

  @Test
  void aCalibrationIsRefusedIfEverybodyWouldBeMissed() throws IOException {
    enrolled(list(0, 6, 0));
    List<String> rows = new ArrayList<>();
    for (int person = 10; person < 22; person++) {
      rows.add(photo(person, 1) + "," + id(person % 2 == 0 ? person : 0));
    }
    refusedCalibration(list(rows), "--fpir", 0.25, "hardly more often than strangers");
  }

  @ParameterizedTest
  @ValueSource(strings = {"local-dfr", "dfr"})
  void aCalibrationIsRefusedIfEnrolledPeopleComeUnderOtherIds(String method) throws IOException {
    enrolled(
        list(
            IntStream.range(0, 12)
                .mapToObj(person -> unchecked(person, 0) + "," + person)
                .toList()),
        "--method",
        method);
    for (String spelling : List.of("%d.0", "staff-%d")) {
      Path probes =
          list(
              IntStream.range(0, 48)
                  .mapToObj(i -> unchecked(i % 12, i / 12) + "," + spelling.formatted(i % 12))
                  .toList());
      refusedCalibration(
          probes,
          "--fpir",
          0.1,
          spelling.startsWith("%") ? "only as a number" : "give them one id");
    }
  }

  @Test
  void strangersWhoAreTheTwinsOfTheEnrolledAreNamedAndStillCount() throws IOException {
    enrolled(list(0, 12, 0), "--method", "dfr");
    Path probes = list(0, 12, 1, 2, 3, 4);
    for (int person = 0; person < 12; person++) {
      Files.writeString(
          probes, photo(person, 0) + ",twin-" + person + "\n", StandardOpenOption.APPEND);
    }
    Run.of("calibrate", "--model", model, "--probes", probes, "--fpir", 0.25)
        .refused(0, "Warning: probes of 'twin-");
    assertThat(Run.done("inspect", model).out()).doesNotContain("1:N         no threshold");
  }

  private void refusedCalibration(Path probes, String option, double rate, String cause) {
    Run.of("calibrate", "--model", model, "--probes", probes, option, rate).refused(3, cause);
    assertThat(Run.done("inspect", model).out()).contains("1:N         no threshold");
  }

  private Path unchecked(int person, int photo) {
    try {
      return photo(person, photo);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Enrols six people, and returns the probes of eight that the thresholds were set on. */
  private Path calibrated(String method) throws IOException {
    enrolled(list(0, 6, 0), "--method", method);
    Path probes = list(0, 8, 1, 2, 3, 4, 5);
    Run.done("calibrate", "--model", model, "--probes", probes, "--fpir", 0.1, "--fmr", 0.05);
    return probes;
  }

  private List<String> decisions(Path probes, Object... options) throws IOException {
    return candidates(probes, join(options, "--model", model, "--top", 1)).stream()
        .map(row -> row.get(DECISION))
        .toList();
  }

  private List<String> verdicts(Path claims, Object... options) throws IOException {
    Path out = fresh();
    Run.done(join(options, "verify", "--model", model, "--pairs", claims, "--out", out));
    return rows(out.resolve("verdicts.csv")).stream().map(row -> row.get(3)).toList();
  }
}
