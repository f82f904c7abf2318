package penumbra.eval.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import penumbra.eval.compare.Comparison.Side;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Measurement;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.Resampling;
import penumbra.eval.measure.Result;
import penumbra.source.Label;

class TrendTest {
  private static final int PEOPLE = 100;
  private static final Resampling DRAWS =
      new Resampling(IntStream.range(0, PEOPLE).mapToObj(person -> "p" + person).toList());
  private static final Metric RANK1 = Metric.of(Measure.RANK1);

  @Test
  void aSuddenDropIsMarkedWhereItHappenedThoughTheNextRunRecovers() {
    assertThat(drop(90, 90, 89, 90, 70, 90, 90)).contains(List.of(3, 4));
  }

  @Test
  void aSlowSlideIsSetAgainstWhereItBegan() {
    assertThat(drop(90, 88, 86, 84, 82, 80, 78)).contains(List.of(0, 3));
  }

  @Test
  void aSlideBackFromARealGainIsADrop() {
    assertThat(drop(70, 90, 88, 86, 84, 82, 80, 78)).contains(List.of(1, 4));
  }

  @Test
  void aModestDropAfterManyRestlessRunsCountsOnlyIfItLasts() {
    int[] restless = IntStream.range(0, 40).map(night -> 90 - night % 2).toArray();
    assertThat(drop(then(restless, 82, 83, 82, 83, 90))).contains(List.of(39, 40));
    assertThat(drop(then(restless, 82))).contains(List.of(39, 40));
    assertThat(drop(then(restless, 82, 90, 89))).isEmpty();
  }

  @Test
  void oneBadNightThatBarelyLeavesOutZeroIsNoDrop() {
    assertThat(drop(90, 84)).contains(List.of(0, 1));
    assertThat(drop(90, 84, 90)).isEmpty();
  }

  @Test
  void aPersonsOwnRankIsTheShareOfTheirProbesThatWereFound() {
    Map<ProbeSet.Key, ProbeResult> probes = new LinkedHashMap<>();
    for (int photo = 0; photo < 10; photo++) {
      Label label = new Label("photo" + photo, "ann", Map.of());
      probes.put(
          new ProbeSet.Key("", label.path(), "ann", 0),
          ProbeResult.ranked(label, true, photo + 1, null));
    }
    assertThat(new ProbeSet(probes).byPerson(RANK1, split -> Double.NaN))
        .isEqualTo(Map.of("ann", 0.1));
  }

  @Test
  void gainsAndSmallChangesAreNoDrop() {
    assertThat(drop(80, 78, 80, 90, 88, 99)).isEmpty();
  }

  /**
   * Each probe fails by chance, anew each night. With -Dtrend.years=200 -Dtrend.nights=365 it
   * prints the rate.
   */
  @Test
  void chanceAloneSeldomMakesADrop() {
    int years = Integer.getInteger("trend.years", 10);
    SplittableRandom random = new SplittableRandom(1);
    int marked = 0;
    for (int year = 0; year < years; year++) {
      Trend trend = new Trend(side(0, person -> random.nextInt(10) > 0));
      for (int night = 1; night < Integer.getInteger("trend.nights", 30); night++) {
        trend.add(side(night, person -> random.nextInt(10) > 0));
      }
      marked += trend.drops().size();
    }
    if (years > 10) {
      System.out.println(marked + " of " + years + " had a false drop");
    }
    assertThat(marked).isLessThanOrEqualTo(years / 5);
  }

  private static int[] then(int[] first, int... rest) {
    return IntStream.concat(IntStream.of(first), IntStream.of(rest)).toArray();
  }

  /** The places of the two runs, given how many people each run got right. */
  private static Optional<List<Integer>> drop(int... right) {
    Trend trend = new Trend(side(0, person -> person < right[0]));
    IntStream.range(1, right.length)
        .forEach(run -> trend.add(side(run, person -> person < right[run])));
    return trend.drop(RANK1).map(drop -> List.of(drop.comparison().first().place(), drop.place()));
  }

  private static Side side(int place, IntPredicate isRight) {
    Map<ProbeSet.Key, ProbeResult> probes = new LinkedHashMap<>();
    for (int person = 0; person < PEOPLE; person++) {
      String id = "p" + person;
      probes.put(
          new ProbeSet.Key("", id, id, 0),
          ProbeResult.ranked(
              new Label(id, id, Map.of()), true, isRight.test(person) ? 1 : 2, null));
    }
    List<ProbeResult> all = List.copyOf(probes.values());
    Measurement measurement = new Measurement(all);
    measurement.ranks(DRAWS);
    Estimate rank1 = Objects.requireNonNull(measurement.estimates().get(Measure.RANK1));
    SavedResult result =
        new SavedResult(
            place,
            "run",
            new Result.Name("m", ""),
            "",
            PEOPLE,
            Map.of(RANK1, new SavedResult.Value(rank1.value(), Optional.empty())));
    return new Side(result, Map.of(RANK1, rank1), new ProbeSet(probes), Double.NaN);
  }
}
