package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExactSearchTest extends ModelFixture {
  private static final String SMALL = "resize(20x16) | patches";

  @Test
  void aLargeGalleryGivesTheExhaustiveCandidatesFromABroadcastAndFromShards() throws IOException {
    enrolled(list(0, 2100, 0), "--method", SMALL);
    // Enrolled photos, hard ones, and strangers.
    Path probes = list(2080, 2110, 0, 1);
    List<List<String>> exhaustive = candidates(probes, "--model", model, "--exhaustive");
    assertThat(candidates(probes, "--model", model)).hasSize(600).isEqualTo(exhaustive);

    System.setProperty("spark.penumbra.shardAbove", "0");
    try {
      assertThat(candidates(probes, "--model", model, "--partitions", 3, "--top", 2100))
          .hasSize(60 * 2100)
          .filteredOn(row -> Integer.parseInt(row.get(3)) <= 10)
          .isEqualTo(exhaustive);
    } finally {
      System.clearProperty("spark.penumbra.shardAbove");
    }
  }
}
