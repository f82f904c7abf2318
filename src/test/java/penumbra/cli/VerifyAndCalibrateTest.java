package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.report.output.Json;

class VerifyAndCalibrateTest extends ModelFixture {
  private static final int TRUTH = 1;
  private static final int DECISION = 2;
  private static final int SUBJECT = 4;
  private static final int SCORE = 5;
  private static final String JOINT = "resize(12x10) | sparse-code";

  private List<List<String>> verdicts(Path pairs) throws IOException {
    Path out = fresh();
    Run.done("verify", "--model", model, "--pairs", pairs, "--out", out);
    return rows(out.resolve("verdicts.csv"));
  }

  private Path claims(List<List<String>> candidates) throws IOException {
    return list(candidates.stream().map(row -> row.get(0) + "," + row.get(SUBJECT)).toList());
  }

  private double stored(String kind) throws IOException {
    String json = Run.done("inspect", model, "--json").out();
    return Json.MAPPER.readTree(json).get(kind).get("score").asDouble();
  }

  private static double score(List<String> candidate) {
    return Double.parseDouble(candidate.get(SCORE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"local-dfr", JOINT})
  void aClaimScoresWhatASearchGivesThatPerson(String method) throws IOException {
    enrolled(list(0, 3, 0, 1), "--method", method);
    List<List<String>> searched = candidates(list(0, 4, 2), "--model", model, "--exhaustive");
    List<List<String>> verdicts = verdicts(claims(searched));
    assertThat(verdicts).hasSize(12);
    for (int row = 0; row < verdicts.size(); row++) {
      List<String> candidate = searched.get(row);
      assertThat(verdicts.get(row))
          .startsWith(candidate.get(0), candidate.get(SUBJECT))
          .endsWith("ranked");
      assertThat(Double.parseDouble(verdicts.get(row).get(2)))
          .isCloseTo(score(candidate), within(method.equals(JOINT) ? 1e-4 : 0));
    }
  }

  @Test
  void aStrangersClaimOrABadImageFailsAlone() throws IOException {
    enrolled(list(0, 2, 0), "--method", QUICK);
    Path pairs =
        list(
            List.of(
                "0-0.pgm,=nobody",
                "gone.pgm," + id(0),
                "0-0.pgm," + id(0),
                "0-0.pgm," + id(1),
                "1-0.pgm,"));
    Path out = fresh();
    Run.done("verify", "--model", model, "--pairs", pairs, "--out", out, "--threshold", 0.999);
    assertThat(rows(out.resolve("verdicts.csv")))
        .extracting(row -> row.get(1) + " " + row.get(3))
        .containsExactly(
            "'=nobody failed", id(0) + " failed", id(0) + " match", id(1) + " unknown", " failed");
    assertThat(out.resolve("inputs.csv")).content().contains("who is not enrolled", "missing");
  }

  @Test
  void thresholdsLetThroughTheWantedShareOfTheSample() throws IOException {
    enrolled(list(0, 6, 0), "--method", QUICK);
    Path probes = list(0, 8, 1, 2, 3, 4, 5);
    Run.done("calibrate", "--model", model, "--probes", probes, "--fpir", 0.1, "--fmr", 0.05);

    List<List<String>> all = candidates(probes, "--model", model);
    List<List<String>> impostors =
        all.stream().filter(row -> !row.get(SUBJECT).equals(row.get(TRUTH))).toList();
    // 40 searches, and 30 x 5 + 10 x 6 = 210 pairs.
    assertThat(
            impostors.stream()
                .filter(row -> row.get(DECISION).equals("match"))
                .map(row -> row.get(0))
                .distinct())
        .hasSize(4);
    List<Double> best =
        new ArrayList<>(impostors.stream().map(VerifyAndCalibrateTest::score).toList());
    best.sort(Comparator.reverseOrder());
    assertThat(best).hasSize(210);
    assertThat(stored("verification")).isCloseTo(best.get(9), within(1e-5));
  }

  @Test
  void aJointMatcherIsCalibratedOnGalleriesFittedWithoutTheProbesPerson() throws IOException {
    enrolled(list(0, 2, 0, 1), "--method", JOINT);
    enrolled(list(2, 3, 2, 3, 4, 5, 6, 7));
    Run.done(
        "calibrate", "--model", model, "--probes", list(2, 3, 2, 3, 4, 5, 6, 7), "--fpir", 0.5);
    List<Double> best =
        candidates(
                list(2, 3, 2, 3, 4, 5, 6, 7),
                "--gallery",
                list(0, 2, 0, 1),
                "--method",
                JOINT,
                "--top",
                1)
            .stream()
            .map(VerifyAndCalibrateTest::score)
            .sorted(Comparator.reverseOrder())
            .toList();
    assertThat(stored("identification")).isCloseTo(best.get(2), within(1e-6));
  }

  @Test
  void aRateThatTheSampleCannotSupportIsRefusedWithOneThatItCan() throws IOException {
    enrolled(list(0, 3, 0), "--method", "dfr");
    Path probes = list(0, 7, 0);
    Run.of("calibrate", "--model", model, "--probes", probes)
        .refused(3, "at least 300 non-mated searches", "give 7", "--fpir 0.43 or higher");
    Run.of("calibrate", "--model", model, "--probes", probes, "--fmr", 0.1)
        .refused(3, "at least 30 impostor pairs", "give 18");
    Run.of("calibrate", "--model", model, "--probes", probes, "--fpir", 1)
        .refused(2, "0.01 for 1%");
    assertThat(Run.done("calibrate", "--model", model, "--probes", probes, "--fpir", 0.43).out())
        .contains("3 of 7 non-mated searches");
  }
}
