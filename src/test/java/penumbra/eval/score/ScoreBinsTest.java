package penumbra.eval.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import penumbra.eval.measure.Distribution;
import penumbra.eval.measure.Roc;

class ScoreBinsTest {
  /** Plain, offset, offset with a code for failure, crowded below 1, ratios, and tied. */
  static List<DoubleUnaryOperator> scales() {
    return List.of(
        score -> score,
        score -> 1e9 + score,
        score -> score < -2 ? -1 : 1e9 + score,
        score -> 1 / (1 + Math.exp(-5 * score)),
        score -> Math.exp(20 * score),
        score -> 1e9 + Math.floor(100 * score));
  }

  @ParameterizedTest
  @MethodSource("scales")
  void ratesAreThoseOfAllTheScoresOnAnyScale(DoubleUnaryOperator scale) {
    Random random = new Random(1);
    double[] genuine =
        DoubleStream.generate(() -> 3 + random.nextGaussian()).limit(300).map(scale).toArray();
    double[] impostors =
        DoubleStream.generate(random::nextGaussian).limit(50_000).map(scale).toArray();
    ScoreBins bins = new ScoreBins(Arrays.stream(genuine));
    Arrays.stream(impostors).forEach(bins::add);
    Roc binned = new Roc(genuine, bins.distribution());
    Roc exact = new Roc(genuine, Distribution.of(impostors));

    assertThat(binned.area()).isEqualTo(exact.area());
    assertThat(binned.meanError(binned.equalErrorThreshold()))
        .isCloseTo(exact.meanError(exact.equalErrorThreshold()), within(1e-4));
    for (double rate : new double[] {1e-4, 1e-3, 1e-2, 1e-1, 0.5}) {
      double threshold = binned.impostors().thresholdAt(rate).orElseThrow();
      assertThat(binned.falseMatchRate(threshold))
          .isEqualTo(exact.falseMatchRate(threshold))
          .isBetween(0.8 * rate, rate);
      assertThat(binned.falseNonMatchRate(threshold))
          .isEqualTo(exact.falseNonMatchRate(exact.impostors().thresholdAt(rate).orElseThrow()));
    }
  }
}
