package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The cohort stage gives one score to a pair, whichever command asks and however it is run. */
class RelativeScoresTest extends ModelFixture {
  private static final String RAW = "resize(20x16) | patches";
  private static final String RELATIVE = RAW + " | cohort(rivals=3)";
  private static final int SUBJECT = 4;
  private static final int SCORE = 5;

  private static double score(List<String> row) {
    return Double.parseDouble(row.get(SCORE));
  }

  @Test
  void identifyAndVerifyDivideTheMatchersScoreByThatOfTheRunnersUp() throws IOException {
    enrolled(list(0, 7, 0), "--method", RELATIVE);
    Path probe = list(2, 3, 1);
    List<List<String>> raw = candidates(probe, "--gallery", list(0, 7, 0), "--method", RAW);
    double level = (score(raw.get(1)) + score(raw.get(2)) + score(raw.get(3))) / 3;
    List<List<String>> judged = candidates(probe, "--model", model);
    assertThat(candidates(probe, "--model", model, "--top", 1)).isEqualTo(judged.subList(0, 1));

    Path out = fresh();
    List<String> claims = new ArrayList<>();
    for (List<String> row : raw) {
      claims.add(photo(2, 1) + "," + row.get(SUBJECT));
    }
    Run.done("verify", "--model", model, "--pairs", list(claims), "--out", out);
    List<List<String>> verdicts = rows(out.resolve("verdicts.csv"));
    for (int rank = 0; rank < 7; rank++) {
      assertThat(score(judged.get(rank))).isCloseTo(score(raw.get(rank)) / level, within(1e-3));
      assertThat(verdicts.get(rank).get(2)).isEqualTo(judged.get(rank).get(SCORE));
    }
  }

  @Test
  void shardsGiveTheMeasuresAndThresholdsOfAWholeGallery() throws IOException {
    Path gallery = list(0, 1100, 0);
    Path probes = list(1080, 1110, 1, 2);
    enrolled(gallery, "--method", RELATIVE);
    List<Object> whole = measured(gallery, probes, 1);
    System.setProperty("spark.penumbra.shardAbove", "0");
    try {
      assertThat(measured(gallery, probes, 3)).isEqualTo(whole);
    } finally {
      System.clearProperty("spark.penumbra.shardAbove");
    }
  }

  private List<Object> measured(Path gallery, Path probes, int partitions) throws IOException {
    Path out = fresh();
    Run.done(
        "evaluate",
        "--gallery",
        gallery,
        "--probes",
        probes,
        "--method",
        RELATIVE,
        "--partitions",
        partitions,
        "--out",
        out);
    String thresholds =
        Run.done(
                "calibrate",
                "--model",
                model,
                "--probes",
                probes,
                "--fpir",
                0.1,
                "--fmr",
                0.001,
                "--partitions",
                partitions)
            .out();
    return List.of(
        rows(out.resolve("candidates.csv")),
        rows(out.resolve("probes.csv")),
        rows(out.resolve("results.csv")),
        thresholds);
  }

  @Test
  void aThresholdMeantForRawScoresIsRefused() throws IOException {
    enrolled(list(0, 2, 0));
    Run.of(
            "identify",
            "--model",
            model,
            "--probes",
            list(0, 1, 1),
            "--threshold",
            0.1,
            "--out",
            fresh())
        .refused(2, "every stranger");
    Run.of(
            "verify",
            "--model",
            model,
            "--pairs",
            list(0, 1, 1),
            "--threshold",
            0.1,
            "--out",
            fresh())
        .refused(2, "every stranger");
  }

  @Test
  void aGalleryOfFiveIsCalibratedOnStrangersAlone() throws IOException {
    enrolled(list(0, 5, 0));
    Run.of("calibrate", "--model", model, "--probes", list(0, 5, 1, 2, 3, 4, 5), "--fpir", 0.2)
        .refusedEarly(3, "not enrolled");
    assertThat(
            Run.done(
                    "calibrate",
                    "--model",
                    model,
                    "--probes",
                    list(0, 9, 1, 2, 3, 4, 5),
                    "--fpir",
                    0.2)
                .out())
        .contains("of 20 non-mated");
  }
}
