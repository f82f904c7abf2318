package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import penumbra.report.output.Json;

/** Runs commands into fresh output folders, and reads their measures. */
abstract class ResultFixture extends ModelFixture {
  /** The output folder of the last run. */
  Path out;

  Run attempt(Object... arguments) {
    out = fresh();
    return Run.of(Stream.concat(Stream.of(arguments), Stream.of("--out", out)).toArray());
  }

  /** The first result of a run that must pass. */
  JsonNode measured(Object... arguments) throws IOException {
    Run run = attempt(arguments);
    assertThat(run.code()).as(run.err()).isZero();
    return metrics().at("/results/0");
  }

  JsonNode metrics() throws IOException {
    return Json.MAPPER.readTree(out.resolve("metrics.json").toFile());
  }
}
