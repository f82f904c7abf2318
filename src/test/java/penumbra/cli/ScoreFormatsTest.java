package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreFormatsTest extends ResultFixture {
  /** Probe, truth, claim and score. Of the 3 x 3 genuine-impostor pairs, 2 + 3 + 0 are in order. */
  private static final String[][] ROWS = {
    {"3.png", "bob", "bob", "NA"},
    {"3.png", "bob", "Zo\u00e9", "0.1"},
    {"1.png", "Zoe\u0301", "Zo\u00e9", "0.4"},
    {"1.png", "Zoe\u0301", "bob", "-2e-1"},
    {"2.png", "bob", "bob", "0.9"},
    {"2.png", "bob", "Zo\u00e9", "0.5"}
  };

  @Test
  void everyFormatGivesTheSameMeasures() throws IOException {
    for (Path file :
        List.of(
            file("probe_key,probe_subject_id,bio_ref_subject_id,score", "%s,%s,%s,%s"),
            file("", "%3$s %2$s %1$s %4$s"),
            file("", "%3$s\t%2$s\t%1$s\t%4$s"),
            file("", "%3$s model-%3$s %2$s %1$s %4$s"),
            file("probe,claim,score,decision,truth", "%1$s,%3$s,%4$s,ranked,%2$s\u00a0"),
            file("probe,claim,score,decision", "door/%2$s/%1$s,%3$s,%4$s,ranked"))) {
      JsonNode result = measured("metrics", "--scores", file);
      assertThat(result.get("auc").asDouble())
          .as(Files.readString(file))
          .isCloseTo(5.0 / 9, within(1e-12));
      assertThat(result.get("rank1").asDouble()).isEqualTo(2.0 / 3);
    }
  }

  @Test
  void aProbeNamedForItsPersonIsNoTemplateAgainstItself() throws IOException {
    String rows =
        "ann ann ann ann 3\nbob bob ann ann 2\nann ann bob b.png 0\nbob bob bob b.png 1\n";
    JsonNode result = measured("metrics", "--scores", Files.writeString(fresh(), rows));
    assertThat(result.get("auc").asDouble()).isEqualTo(3.0 / 4);
    assertThat(result.get("strangers").asInt(1)).isZero();
  }

  @Test
  void anImageNumberedAsItsPersonIsStillLeftOutAgainstItself() throws IOException {
    String rows = "1 1 1 1 9\n1 2 1 1 1\n2 3 1 1 2\n";
    assertThat(
            measured("metrics", "--scores", Files.writeString(fresh(), rows))
                .get("auc")
                .asDouble(1))
        .isZero();
  }

  @Test
  void verdictsThatDoNotTellTheTruthAreRefused() throws IOException {
    for (String probe : List.of("%1$s", "door/%1$s")) {
      attempt(
              "metrics",
              "--scores",
              file("probe,claim,score,decision", probe + ",%3$s,%4$s,ranked"))
          .refused(3, "column 'truth'");
    }
  }

  @Test
  void aFewNamedFoldersDoNotMakeStrangersOfAllOtherProbes() throws IOException {
    String rows =
        "probe,claim,score,decision\nann/1,ann,2,ranked\nnew/1,ann,3,ranked\nnew/2,ann,1,ranked";
    attempt("metrics", "--scores", Files.writeString(fresh(), rows)).refused(3, "column 'truth'");
  }

  @Test
  void theVerdictsOfVerifyAreMeasuredByTheirTruthAndOwnColumns() throws IOException {
    List<String> rows = new ArrayList<>(List.of("path,subject_id,Truth,camera,kind,url"));
    for (int shown = 0; shown < 2; shown++) {
      for (int claim = 0; claim < 2; claim++) {
        rows.add(
            "%s,p%d,p%d,c%d,%s,ftp://ann:hunter4@host/1"
                .formatted(photo(shown, 1), claim, shown, shown, claim == shown));
      }
    }
    enrolled(list(List.of(photo(0, 0) + ",p0", photo(1, 0) + ",p1")), "--method", QUICK);
    assertThat(attempt("verify", "--model", model, "--pairs", Files.write(fresh(), rows)).code())
        .isZero();
    Path verdicts = out.resolve("verdicts.csv");
    assertThat(verdicts).content().contains("ann:***@host").doesNotContain("hunter4");
    JsonNode result = measured("metrics", "--scores", verdicts, "--by", "camera");
    assertThat(result.get("impostorPairs").asInt()).isEqualTo(2);
    assertThat(result.at("/by/camera/c1/probes").asInt()).isOne();
    assertThat(out.resolve("probes.csv"))
        .content()
        .contains(",camera,", ",c1,")
        .doesNotContain("kind");
  }

  @Test
  void anotherEncodingIsReadOnceItIsNamed() throws IOException {
    Path file =
        Files.writeString(
            fresh(), "Zo\u00e9 Zo\u00e9 a 2\nbob Zo\u00e9 a 1\n", Charset.forName("windows-1252"));
    attempt("metrics", "--scores", file).refused(3, "--encoding");
    measured("metrics", "--scores", file, "--encoding", "windows-1252");
    assertThat(out.resolve("probes.csv")).content().contains("Zo\u00e9,right");
  }

  @Test
  void idsThatAgreeOnlyAsNumbersOrButForCaseNeedADecision() throws IOException {
    for (String rows : List.of("7 7.0 a 2\n", "ann Ann a 2\n")) {
      Path file = Files.writeString(fresh(), rows + "bob bob b 1\n");
      attempt("metrics", "--scores", file).refused(3, rows.split(" ", -1)[1], "--ids loose");
      assertThat(
              measured("metrics", "--scores", file, "--ids", "loose").get("impostorPairs").asInt(1))
          .isZero();
      assertThat(
              measured("metrics", "--scores", file, "--ids", "exact").get("impostorPairs").asInt())
          .isOne();
    }
  }

  private Path file(String header, String format) throws IOException {
    List<String> lines = new ArrayList<>(header.isEmpty() ? List.of() : List.of(header));
    for (String[] row : ROWS) {
      lines.add(format.formatted((Object[]) row));
    }
    return Files.write(fresh(), lines);
  }
}
