package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import penumbra.model.Models;

/**
 * A model of synthetic faces in format 1, which every later release must open. Never write it
 * again. The scores were worked out from its bytes with NumPy.
 */
class FormatOneTest extends ModelFixture {
  private static final Path FIXTURE = Path.of("src/test/resources/format-1").toAbsolutePath();

  @Test
  void itIsSearchedAndChangedAsOnTheDayItWasWritten() throws IOException {
    Models.copy(FIXTURE.resolve("model"), model);
    assertThat(Run.done("inspect", model).out())
        .contains(
            "3, from 6 images",
            "fitted on the first 3 people, 1 since removed",
            "threshold 0.9802727887746749, for an FPIR of 0.4",
            "threshold 0.980272650718689, for an FMR of 0.2");
    List<List<String>> found = candidates(FIXTURE.resolve("probes"), "--model", model);
    assertThat(found)
        .extracting(row -> row.get(2) + " " + row.get(4))
        .containsExactly(
            "match ann", "match Zoë", "unknown 007", "unknown 007", "unknown Zoë", "unknown ann");
    assertThat(found.stream().mapToDouble(row -> Double.parseDouble(row.get(5))).toArray())
        .containsExactly(
            new double[] {1, 0.990452, 0.737189, 0.887162, 0.668614, 0.218300}, within(1e-5));

    // Refused unless this release gives the photo the fingerprint that it was enrolled with.
    Path again =
        list(
            List.of(
                FIXTURE.resolve("probes/enrolled.pgm") + ",ann",
                FIXTURE.resolve("second.pgm") + ",ann"));
    assertThat(enrolled(again).out()).contains("1 unchanged");
    Run.done("remove", "--model", model, "--subject", "007");
    assertThat(Run.done("inspect", model).out()).contains("Zoë, ann");
  }
}
