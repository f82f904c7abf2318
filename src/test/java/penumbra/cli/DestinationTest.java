package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DestinationTest extends ResultFixture {
  @Test
  void replacingARunNeverDeletesTheCommandsOwnInput() throws IOException {
    measured(
        "evaluate",
        "--gallery",
        list(0, 2, 0),
        "--probes",
        list(0, 2, 1),
        "--method",
        QUICK,
        "--write-scores");
    Path scores = out.resolve("scores.csv");
    Path link = Files.createSymbolicLink(fresh(), out);

    Run.of("metrics", "--scores", scores, "--out", link, "--overwrite")
        .refusedEarly(2, "would delete");

    Path own = Files.copy(scores, out.resolve("mine.csv"));
    Run.done("metrics", "--scores", own, "--out", out, "--overwrite");
    assertThat(own).exists();
  }

  @Test
  void resultsStayOutOfTheModel() throws IOException {
    Path gallery = list(0, 2, 0);
    enrolled(gallery, "--method", QUICK);

    Run.of("identify", "--model", model, "--probes", gallery, "--out", model.resolve("a/b"))
        .refusedEarly(2, "inside the model");
    assertThat(model.resolve("a")).doesNotExist();
  }

  @Test
  void anOutputFolderMayLieAmongImagesButNotInParquet() throws IOException {
    photo(0, 0);
    Path pack = folder.resolve("pack");
    for (int time = 0; time < 2; time++) {
      assertThat(Run.done("pack", folder, "--out", pack, "--overwrite").out())
          .startsWith("Packed 1 image:");
    }

    Run.of("pack", pack, "--out", pack.resolve("again")).refusedEarly(2, "part of it");
    Run.of("pack", pack, "--out", pack, "--overwrite").refusedEarly(2, "would delete");
  }
}
