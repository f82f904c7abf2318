package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.model.Models;

/**
 * What the first release wrote for synthetic faces, beside the answers that it gave. Every later
 * release must give the same. Never write these files again.
 */
class ReleasedFilesTest extends ModelFixture {
  static final Path RELEASED = Path.of("src/test/resources/format-1/presets").toAbsolutePath();
  private static final Path PROBES = RELEASED.resolve("probes.csv");

  @ParameterizedTest
  @ValueSource(strings = {"local-dfr", "dfr", "slrb", "eigenfaces"})
  void aModelGivesItsCandidatesAndVerdictsAndKnowsItsPhotos(String method) throws IOException {
    Path released = RELEASED.resolve(method);
    Models.copy(released.resolve("model"), model);
    assertSame(candidates(PROBES, "--model", model), released.resolve("candidates.csv"));
    Path out = fresh();
    Run.done("verify", "--model", model, "--pairs", RELEASED.resolve("claims.csv"), "--out", out);
    assertSame(rows(out.resolve("verdicts.csv")), released.resolve("verdicts.csv"));
    assertThat(enrolled(RELEASED.resolve("gallery.csv")).out()).contains("3 unchanged");
  }

  @Test
  void aModelKeepsItsAnswersOnceItIsChanged() throws IOException {
    Models.copy(RELEASED.resolve("local-dfr/model"), model);
    enrolled(list(List.of(RELEASED.resolve("faces/dee/000.png") + ",dee")));
    Run.done("remove", "--model", model, "--subject", "dee");
    assertSame(candidates(PROBES, "--model", model), RELEASED.resolve("local-dfr/candidates.csv"));
  }

  @Test
  void aPackGivesTheCandidatesOfItsSource() throws IOException {
    assertSame(
        candidates(RELEASED.resolve("pack"), "--model", RELEASED.resolve("slrb/model")),
        RELEASED.resolve("slrb/candidates.csv"));
  }

  @ParameterizedTest
  @CsvSource({"slrb, false", "slrb: resize(96x84) | slrb(weight=0.1001) | hamming, true"})
  void anOutputFolderIsABaselineAndAChangedRecipeIsNamed(String method, boolean changed) {
    Path run = RELEASED.resolve("run");
    Path out = fresh();
    Run gated =
        Run.done(
            "evaluate",
            "--gallery",
            RELEASED.resolve("gallery.csv"),
            "--probes",
            PROBES,
            "--method",
            method,
            "--baseline",
            run,
            "--gate-drop",
            0,
            "--out",
            out);
    Run compared = Run.done("compare", run, out);
    assertThat(compared.out()).contains("75.00");
    String advice = "give --method 'resize(96x84) | slrb(block=6, stride=2, weight=0.1) | hamming'";
    assertThat(List.of(gated, compared)).allMatch(each -> each.err().contains(advice) == changed);
  }

  /** Another processor's BLAS may round a score differently; later columns may be added. */
  private static void assertSame(List<List<String>> found, Path released) throws IOException {
    List<List<String>> expected = rows(released);
    assertThat(found).hasSameSizeAs(expected);
    for (int row = 0; row < expected.size(); row++) {
      for (int column = 0; column < expected.get(row).size(); column++) {
        String cell = found.get(row).get(column);
        String wanted = expected.get(row).get(column);
        if (wanted.matches("-?\\d+\\.\\d+(E-?\\d+)?")) {
          double value = Double.parseDouble(wanted);
          // A confidence is huge, and all rounding, where the probe is the enrolled photo.
          assertThat(Math.min(100, Double.parseDouble(cell)))
              .isCloseTo(Math.min(100, value), within(1e-4 * Math.max(1, Math.min(100, value))));
        } else {
          assertThat(cell).as("row %d of %s", row, released).isEqualTo(wanted);
        }
      }
    }
  }
}
