package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TwoStageSearchTest extends ModelFixture {
  @Test
  void itFindsTheExhaustiveFirstCandidatesAndTheSameListsFromShards() throws IOException {
    enrolled(list(0, 2100, 0));
    // Enrolled photos, which convince at once; hard ones; and strangers.
    Path probes = list(2070, 2110, 0, 1);
    List<List<String>> exhaustive = candidates(probes, "--model", model, "--exhaustive");
    List<List<String>> quick = candidates(probes, "--model", model);
    assertThat(quick).hasSize(800).isNotEqualTo(exhaustive);
    assertThat(firsts(quick)).isEqualTo(firsts(exhaustive));

    System.setProperty("spark.penumbra.shardAbove", "0");
    try {
      assertThat(candidates(probes, "--model", model, "--partitions", 3)).isEqualTo(quick);
    } finally {
      System.clearProperty("spark.penumbra.shardAbove");
    }
  }

  private static List<List<String>> firsts(List<List<String>> rows) {
    return rows.stream()
        .filter(row -> row.get(3).equals("1"))
        .map(row -> row.subList(0, 6))
        .toList();
  }
}
