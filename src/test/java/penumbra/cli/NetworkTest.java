package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import penumbra.face.network.TinyNetwork;

class NetworkTest extends ModelFixture {
  private static final String EYES = "4,6,16,6";

  private Path network(long seed) throws IOException {
    return Files.write(fresh(), TinyNetwork.bytes(seed));
  }

  @Test
  void aModelKeepsItsNetworkAndRefusesAnother() throws IOException {
    Path network = network(1);
    Path probes = list(0, 4, 0, 1);
    List<List<String>> direct =
        candidates(probes, "--gallery", list(0, 4, 0), "--network", network, "--eyes", EYES);
    enrolled(list(0, 3, 0), "--network", network, "--eyes", EYES);
    assertThat(Run.done("inspect", model).out()).contains("hybrid", "SHA-256");
    Files.delete(network);
    enrolled(list(3, 4, 0));
    assertThat(candidates(probes, "--model", model)).hasSize(32).isEqualTo(direct);
    enroll(list(4, 5, 0), "--network", network(2)).refusedEarly(2, "another network");
    enrolled(list(0, 1, 1), "--network", network(1), "--add");
  }

  @Test
  void theNetworkAloneScoresAPhotoWithItselfAsOne() throws IOException {
    assertThat(
            candidates(
                list(0, 3, 0),
                "--gallery",
                list(0, 3, 0),
                "--network",
                network(1),
                "--method",
                "network",
                "--eyes",
                EYES,
                "--top",
                1))
        .hasSize(3)
        .allMatch(row -> Math.abs(Double.parseDouble(row.get(5)) - 1) < 1e-5);
  }

  @Test
  void whatDoesNotGoTogetherIsRefusedBeforeSparkStarts() throws IOException {
    Path gallery = list(0, 2, 0);
    enroll(gallery, "--method", "hybrid").refusedEarly(2, "Give --network");
    enroll(gallery, "--method", "dfr", "--network", network(1)).refusedEarly(2, "does not use it");
    enroll(gallery, "--network", gallery).refusedEarly(3, "not a usable face embedding network");
    enroll(gallery, "--network", network(1), "--method", "embed(size=96) | cosine")
        .refusedEarly(3, "size=112");
    enrolled(gallery);
    enroll(gallery, "--network", network(1)).refusedEarly(2, "uses no network");
  }
}
