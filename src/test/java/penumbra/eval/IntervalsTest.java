package penumbra.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import penumbra.data.Label;
import penumbra.match.Candidate;

class IntervalsTest {
  @Test
  void photosThatFailTogetherCountAsOnePerson() {
    List<ProbeResult> probes =
        IntStream.range(0, 5000).mapToObj(i -> probe(i % 100, i % 100 < 50 ? 1 : 2, 0)).toList();
    Interval rank1 = measure(probes).get(Measure.RANK1).interval().orElseThrow();
    assertThat(rank1.low()).isCloseTo(0.5 - 1.96 * 0.05, within(0.015));
    assertThat(rank1.high()).isCloseTo(0.5 + 1.96 * 0.05, within(0.015));
  }

  @Test
  void manyPeopleAreDrawnInGroupsWithTheSameSpread() {
    List<ProbeResult> probes =
        IntStream.range(0, 10_000).mapToObj(i -> probe(i, 1 + i % 2, 0)).toList();
    Interval rank1 = measure(probes).get(Measure.RANK1).interval().orElseThrow();
    assertThat(rank1.high() - rank1.low()).isCloseTo(2 * 1.96 * 0.005, within(0.003));
  }

  @Test
  void aRunWithNoErrorIsStillUncertain() {
    Summary perfect = measure(IntStream.range(0, 10).mapToObj(i -> probe(i, 1, 1, 0)).toList());
    assertThat(perfect.get(Measure.RANK1).interval().orElseThrow().low()).isBetween(0.69, 0.7);
    assertThat(perfect.get(Measure.EER).interval().orElseThrow().high()).isBetween(0.3, 0.31);
    assertThat(perfect.get(Measure.FNMR2).isMeasurable()).isFalse();
  }

  @Test
  void onePersonGivesNoInterval() {
    assertThat(measure(List.of(probe(0, 1, 1), probe(0, 2, 1))).get(Measure.RANK1).interval())
        .isEmpty();
  }

  /** Genuine scores are N(2, 1), half of whose variance is the person's; impostors are N(0, 1). */
  @Test
  void intervalsMostlyHoldTheTrueRates() {
    NormalDistribution normal = new NormalDistribution();
    Map<Measure, Double> truth =
        Map.of(
            Measure.AUC, normal.cumulativeProbability(Math.sqrt(2)),
            Measure.EER, normal.cumulativeProbability(-1),
            Measure.FNMR2,
                normal.cumulativeProbability(normal.inverseCumulativeProbability(0.99) - 2));
    SplittableRandom random = new SplittableRandom(1);
    List<Summary> runs = new ArrayList<>();
    for (int run = 0; run < 100; run++) {
      List<ProbeResult> probes = new ArrayList<>();
      for (int person = 0; person < 50; person++) {
        double own = random.nextGaussian();
        for (int photo = 0; photo < 4; photo++) {
          double genuine = 2 + (own + random.nextGaussian()) / Math.sqrt(2);
          probes.add(
              probe(
                  person,
                  1,
                  genuine,
                  DoubleStream.generate(random::nextGaussian).limit(20).toArray()));
        }
      }
      runs.add(measure(probes));
    }
    truth.forEach(
        (measure, value) ->
            assertThat(
                    runs.stream()
                        .map(run -> run.get(measure).interval().orElseThrow())
                        .filter(range -> range.low() <= value && value <= range.high())
                        .count())
                .as(measure.key())
                .isBetween(88L, 99L));
  }

  private static ProbeResult probe(int person, int rank, double genuine, double... impostors) {
    return new ProbeResult(
        new Label("", "person" + person, Map.of()),
        true,
        rank,
        genuine,
        new Candidate("", genuine),
        null,
        false,
        new double[] {genuine},
        impostors);
  }

  private static Summary measure(List<ProbeResult> probes) {
    return SplitResult.of(
            new Trial("1", probes, 2, 2, null, Trial.Cost.UNKNOWN),
            new Resampling(probes.stream().map(ProbeResult::subject).toList()),
            Breakdown.NONE,
            Double.NaN)
        .summary();
  }
}
