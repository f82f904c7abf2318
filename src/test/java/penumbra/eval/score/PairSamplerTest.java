package penumbra.eval.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.RocKind;
import penumbra.match.Candidate;
import penumbra.search.Outcome;
import penumbra.source.Label;

class PairSamplerTest {
  private static final List<String> PEOPLE =
      IntStream.range(1000, 1600).mapToObj(String::valueOf).toList();
  private static final List<Label> PROBES =
      PEOPLE.stream().map(id -> new Label("photo" + id, id, Map.of())).toList();

  @Test
  void aTieInRankCountsAgainstTheSystem() {
    List<Candidate> ranked =
        List.of(new Candidate("1000", 5), new Candidate("x", 5), new Candidate("y", 4));
    assertThat(ProbeResult.of(new Outcome(PROBES.get(0), ranked, null, 5.0)).rank()).isEqualTo(2);
  }

  @Test
  void aSmallRunKeepsEveryScoreAndSoEveryRank() {
    PairSampler sampler = new PairSampler(ScoreTally.MOST_EXACT, false);
    ProbeResult probe = results(sampler, tiles(sampler, 0, PEOPLE.size())).get(100);
    assertThat(probe.genuine()).containsExactly(100);
    assertThat(probe.impostors()).hasSize(599).doesNotContain(100);
    assertThat(probe.rank()).isEqualTo(500);
  }

  @Test
  void aLargeRunBinsEveryImpostorAndKeepsTheSameSampleHoweverItIsTiled() {
    PairSampler sampler = new PairSampler(40_000_000, false);
    PairSampler.Tiles whole = tiles(sampler, 0, 600);
    PairSampler.Tiles parts = sampler.merge(tiles(sampler, 250, 600), tiles(sampler, 0, 250));

    assertThat(parts.bins().distribution().count()).isEqualTo(600 * 599);
    double[] sample = RocKind.VERIFICATION.scores(results(sampler, parts), false);
    assertThat(sample.length * sampler.stride() / 600.0 / 599).isCloseTo(1, within(0.03));
    assertThat(Arrays.stream(sample).average().orElseThrow()).isCloseTo(299.5, within(5.0));
    for (int probe = 0; probe < 600; probe += 97) {
      assertThat(results(sampler, parts).get(probe).impostors())
          .containsExactlyInAnyOrder(results(sampler, whole).get(probe).impostors());
    }
  }

  /** Everybody's score is their number. */
  private static PairSampler.Tiles tiles(PairSampler sampler, int from, int to) {
    float[] scores = new float[PROBES.size() * (to - from)];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = from + i % (to - from);
    }
    PairSampler.Tiles tiles = sampler.start();
    sampler.add(tiles, PROBES, PEOPLE.subList(from, to), scores);
    return tiles;
  }

  private static List<ProbeResult> results(PairSampler sampler, PairSampler.Tiles tiles) {
    List<Candidate> ranked = List.of(new Candidate("1599", 599), new Candidate("1598", 598));
    return sampler.results(
        IntStream.range(0, PROBES.size())
            .mapToObj(i -> new Outcome(PROBES.get(i), ranked, null, (double) i))
            .toList(),
        tiles);
  }
}
