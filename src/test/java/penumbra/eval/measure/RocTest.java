package penumbra.eval.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import penumbra.eval.score.ScoreTally;

class RocTest {
  @Test
  void theEqualErrorRateIsTheMeanWhereTheRatesAreClosest() {
    Roc roc = new Roc(new double[] {2, 4, 5}, Distribution.of(1, 3));
    assertThat(roc.equalErrorThreshold()).isEqualTo(3);
    assertThat(roc.meanError(3)).isCloseTo(5.0 / 12, within(1e-15));
    assertThat(roc.area()).isCloseTo(5.0 / 6, within(1e-15));
  }

  @Test
  void scoresThatAllTieAreChance() {
    Roc roc = new Roc(new double[] {7, 7}, Distribution.of(7, 7, 7, 7));
    assertThat(roc.area()).isEqualTo(0.5);
    assertThat(roc.meanError(roc.equalErrorThreshold())).isEqualTo(0.5);
    assertThat(roc.falseMatchRate(roc.impostors().thresholdAt(0.5).orElseThrow())).isZero();
  }

  @Test
  void aRateNeedsEnoughScoresToHoldOneFalseMatch() {
    Distribution hundred = Distribution.of(IntStream.range(0, 100).asDoubleStream().toArray());
    assertThat(hundred.thresholdAt(0.01)).hasValue(99);
    assertThat(hundred.thresholdAt(0.29)).hasValue(71);
    assertThat(hundred.thresholdAt(0.0099)).isEmpty();
  }

  @Property(seed = "1", tries = 300)
  void measuresEqualThoseOfTryingEveryThreshold(
      @ForAll @Size(min = 1, max = 25) List<@IntRange(min = -3, max = 9) Integer> genuines,
      @ForAll @Size(min = 4, max = 25) List<@IntRange(min = -5, max = 6) Integer> impostors) {
    double[] yes = genuines.stream().mapToDouble(score -> score).toArray();
    double[] no = impostors.stream().mapToDouble(score -> score).toArray();
    Roc roc = new Roc(yes, Distribution.of(no.clone()));

    double wins = 0;
    for (double genuine : yes) {
      wins += Arrays.stream(no).map(impostor -> Math.signum(genuine - impostor) + 1).sum() / 2;
    }
    assertThat(roc.area()).isCloseTo(wins / yes.length / no.length, within(1e-12));

    double gap = 2;
    double error = 0;
    for (double t : DoubleStream.concat(Arrays.stream(yes), Arrays.stream(no)).sorted().toArray()) {
      if (Math.abs(accepted(no, t) - (1 - accepted(yes, t))) <= gap + 1e-12) {
        gap = Math.abs(accepted(no, t) - (1 - accepted(yes, t)));
        error = (accepted(no, t) + 1 - accepted(yes, t)) / 2;
      }
    }
    assertThat(roc.meanError(roc.equalErrorThreshold())).isCloseTo(error, within(1e-12));

    double threshold = roc.impostors().thresholdAt(0.25).orElseThrow();
    assertThat(accepted(no, threshold)).isLessThanOrEqualTo(0.25);
    assertThat(Arrays.stream(no).filter(t -> t < threshold)).allMatch(t -> accepted(no, t) > 0.25);
  }

  @Test
  void binsStillResolveOneInAMillion() {
    SplittableRandom random = new SplittableRandom(1);
    float[] scores = new float[3_000_000];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) random.nextGaussian();
    }
    ScoreTally first = new ScoreTally(Long.MAX_VALUE);
    ScoreTally second = new ScoreTally(0);
    first.add(scores, 1000, scores.length);
    second.add(scores, 0, 1000);
    Distribution binned = second.merge(first).distribution();
    Arrays.sort(scores);

    assertThat(second.isBinned()).isTrue();
    assertThat(binned.count()).isEqualTo(scores.length);
    for (double rate : new double[] {1e-6, 1e-3, 0.9}) {
      double threshold = binned.thresholdAt(rate).orElseThrow();
      long accepted = IntStream.range(0, scores.length).filter(i -> scores[i] >= threshold).count();
      long allowed = Math.round(rate * scores.length);
      assertThat(binned.countAccepted(threshold)).isEqualTo(accepted);
      assertThat(accepted).isBetween(Math.round(0.999 * allowed), allowed);
    }
  }

  @Property(seed = "1", tries = 500)
  void aBinRoundsDownByLessThanItsStatedError(@ForAll float score) {
    double edge = ScoreTally.binOf(score);
    assertThat(edge).isLessThanOrEqualTo(score);
    assertThat(ScoreTally.binAbove(score)).isGreaterThan(score);
    if (Math.abs(score) > Float.MIN_NORMAL && Math.abs(score) < 1e38) {
      assertThat(score - edge).isLessThan(Math.abs(score) / (1 << 14));
    }
  }

  /** Solved by summing the binomial terms. */
  @Test
  void binomialIntervalsLeaveHalfOfTheCountsOwnChanceInEachTail() {
    Interval some = Interval.binomial(5, 20);
    assertThat(some.low()).isCloseTo(0.09786, within(1e-5));
    assertThat(some.high()).isCloseTo(0.47022, within(1e-5));
    assertThat(Interval.binomial(0, 10).high()).isCloseTo(0.25887, within(1e-5));
  }

  private static double accepted(double[] scores, double threshold) {
    return Arrays.stream(scores).filter(score -> score >= threshold).count()
        / (double) scores.length;
  }
}
