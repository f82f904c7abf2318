package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
class HybridAccuracyTest extends ModelFixture {
  private static final int RANK_1 = 4;

  @Test
  void hybridBeatsBothItsHalvesOnOrl() throws IOException {
    Path data = Path.of(System.getenv("PENUMBRA_DATA")).toAbsolutePath();
    Path out = fresh();
    Run.done(
        "evaluate",
        "--gallery",
        data.resolve("lists/orl-gallery.csv"),
        "--probes",
        data.resolve("lists/orl-probes.csv"),
        "--network",
        data.resolve("networks/embedding.onnx"),
        "--method",
        "hybrid",
        "--method",
        "network",
        "--method",
        "local-dfr",
        "--out",
        out);
    List<Double> rates =
        rows(out.resolve("results.csv")).stream()
            .map(row -> Double.parseDouble(row.get(RANK_1)))
            .toList();
    assertThat(rates.get(0))
        .isGreaterThan(0.99)
        .isGreaterThan(rates.get(1))
        .isGreaterThan(rates.get(2));
    assertThat(rates.get(1)).isGreaterThan(0.965);
  }
}
