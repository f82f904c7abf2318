package penumbra.normalize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static penumbra.image.codec.Pictures.clamped;
import static penumbra.image.codec.Pictures.noise;
import static penumbra.image.codec.Pictures.picture;
import static penumbra.image.codec.Pictures.scaled;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import penumbra.image.Filter;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.light.Relighter;
import penumbra.light.SyntheticFace;
import penumbra.linalg.Vectors;

class NormalizersTest {
  private static final GreyImage NOISE = noise(18, 15, 1);
  private static final GreyImage RAMP = picture(15, 15, (r, c) -> 20 + 3 * r + 4 * c);

  @Test
  void equalisationGivesEachLevelItsRank() {
    assertThat(new Equalize().apply(row(0, 200, 10, 30)).pixels())
        .containsExactly(new float[] {-95.625f, 95.625f, -31.875f, 31.875f}, within(1e-3f));
  }

  @Test
  void pointwiseFiltersFollowTheirFormulas() {
    assertClose(new Gamma(0.5).apply(row(-3, 25, 100)), row(0, 127.5f, 255));
    assertClose(new Logarithm().apply(row(-3, 0, (float) Math.E - 1)), row(0, 0, 1));
    assertClose(new Standardize().apply(row(3, 7, 3, 7)), row(-1, 1, -1, 1));
  }

  @Test
  void retinexComparesAPointOfLightWithItsThreeSurrounds() {
    GreyImage point = picture(41, 41, (r, c) -> r == 20 && c == 20 ? 255 : 0);
    // The surround exp(−r² / c²) integrates to π c².
    double surrounds =
        IntStream.of(2, 3, 4).mapToDouble(c -> Math.log1p(255 / (Math.PI * c * c))).sum();
    assertThat((double) new Retinex(2, 3, 4).apply(point).get(20, 20))
        .isCloseTo(Math.log(256) - surrounds / 3, within(0.005));
  }

  @Test
  void theHomomorphicFilterWeighsEachFrequencyByButterworth() {
    // Term 4 of 20 is 0.1 cycles a pixel, the cutoff; term 6 of 15 is twice that.
    GreyImage image =
        picture(20, 15, (r, c) -> Math.expm1(4 + wave(4, r, 20) + 0.5 * wave(6, c, 15)));
    double atTwice = 1 - 0.75 / 17;
    assertClose(
        new Homomorphic(4, 0.1, 2).apply(image),
        picture(
            20,
            15,
            (r, c) -> Math.exp(1 + 0.625 * wave(4, r, 20) + 0.5 * atTwice * wave(6, c, 15))));
  }

  @Test
  void logDctRemovesTheMeanAndTheFirstZigzagTerms() {
    // The zigzag runs (0,1), (1,0), (2,0), (1,1), (0,2).
    ToDoubleBiFunction<Integer, Integer> kept =
        (r, c) -> wave(1, r, 9) * wave(1, c, 8) + 0.3 * wave(2, c, 8);
    GreyImage image =
        picture(
            9,
            8,
            (r, c) ->
                Math.expm1(
                    5 + wave(1, c, 8) + wave(1, r, 9) + wave(2, r, 9) + kept.applyAsDouble(r, c)));
    assertClose(new LogDct(3).apply(image), picture(9, 8, kept));
  }

  @Test
  void theWaveletFilterEqualisesBlockMeansAndAmplifiesTheRest() {
    // Means 10 and 30 have ranks 127.5 and 255, which equalisation centres.
    assertClose(new Wavelet(1, 2).apply(row(8, 12, 33, 27)), row(-67.75f, -59.75f, 69.75f, 57.75f));
  }

  @Test
  void theSelfQuotientSmoothsOverEachWindowsLargerSide() {
    assertClose(
        new SelfQuotient().apply(NOISE),
        picture(
            18,
            15,
            (r, c) ->
                Math.log1p(NOISE.get(r, c))
                    - IntStream.of(3, 5, 11, 15)
                            .mapToDouble(w -> Math.log1p(largerSide(r, c, w)))
                            .sum()
                        / 4));
  }

  @Test
  void theSelfQuotientLeavesNoHaloAtAShadowsEdge() {
    GreyImage edge = picture(20, 20, (r, c) -> c < 10 ? 15 : 200);
    assertClose(new SelfQuotient().apply(edge), new GreyImage(edge.size()));
  }

  @Test
  void gradientFiltersMeasureARamp() {
    assertThat(new RelativeGradient(1).apply(RAMP).get(7, 7)).isCloseTo(5f / 70, within(1e-5f));
    assertThat(new Gradientfaces(1).apply(RAMP).get(7, 7)).isCloseTo(0.6435f, within(1e-4f));
    assertThat(new Gradientfaces(1).apply(scaled(RAMP, -1, 255)).get(7, 7))
        .isCloseTo(0.6435f - (float) Math.PI, within(1e-4f));
  }

  @Test
  void weberfacesMeasureABowl() {
    // Smoothing adds σ² to c², and each neighbour k columns away is k² higher on average.
    GreyImage bowl = picture(17, 17, (r, c) -> 50 + (c - 8) * (c - 8));
    assertThat((double) new GeneralizedWeberface(1, 2, 1, 0).apply(bowl).get(8, 8))
        .isCloseTo(Math.atan(2 * -6 / 51.0), within(1e-4));
    // At radius 2 the weights 1/d² sum to 9.1, and Σ k²/d² is half of the 24 neighbours.
    assertThat((double) new GeneralizedWeberface(1, 2, 2, 2).apply(bowl).get(8, 8))
        .isCloseTo(Math.atan(2 * (8 / 9.1) * -12 / 51), within(1e-4));
  }

  @Test
  void tanTriggsFollowsThePapersStepsOneByOne() {
    GreyImage gamma = picture(18, 15, (r, c) -> Math.pow(NOISE.get(r, c), 0.2));
    float[] band = new Gaussian(1).apply(gamma).pixels();
    Vectors.addScaled(band, new Gaussian(2).apply(gamma).pixels(), -1);
    double[] second = rescaled(rescaled(Vectors.toDoubles(band), Double.MAX_VALUE), 2);
    assertClose(
        new TanTriggs(0.2, 1, 2, 0.1, 2).apply(NOISE),
        picture(18, 15, (r, c) -> 2 * Math.tanh(second[r * 15 + c] / 2)));
  }

  @Test
  void tanTriggsDoesNotAmplifyAFlatImagesRounding() {
    assertThat(new TanTriggs(0.2, 1, 2, 0.1, 10).apply(picture(9, 9, (r, c) -> 90)).pixels())
        .containsOnly(0);
  }

  @Test
  void albedosOfOneFaceUnderManyLightsAgreeMoreThanItsImagesDo() {
    Filter albedo = new Relighter(0.215, 0.235, 0.78, 0, 2)::albedo;
    GreyImage frontal = new SyntheticFace(1, 0, 0, new Size(48, 42)).render();
    double gain = 0;
    for (int photo = 1; photo <= 10; photo++) {
      GreyImage lit = new SyntheticFace(1, 0, photo, frontal.size()).render();
      gain += correlation(albedo.apply(frontal), albedo.apply(lit)) - correlation(frontal, lit);
    }
    assertThat(gain / 10).isGreaterThan(0.1);
  }

  private static double correlation(GreyImage a, GreyImage b) {
    return new PearsonsCorrelation()
        .correlation(Vectors.toDoubles(a.pixels()), Vectors.toDoubles(b.pixels()));
  }

  private static double[] rescaled(double[] values, double cap) {
    double sum = Arrays.stream(values).map(v -> Math.pow(Math.min(cap, Math.abs(v)), 0.1)).sum();
    return Arrays.stream(values).map(v -> v / Math.pow(sum / values.length, 10)).toArray();
  }

  private static double largerSide(int row, int column, int window) {
    int radius = window / 2;
    float[] values =
        picture(window, window, (r, c) -> clamped(NOISE, row + r - radius, column + c - radius))
            .pixels();
    double mean = Vectors.mean(values);
    boolean above =
        Arrays.stream(Vectors.toDoubles(values)).filter(v -> v > mean).count() * 2 > values.length;
    double sum = 0;
    double weights = 0;
    for (int i = 0; i < values.length; i++) {
      double deviations =
          Math.hypot(Math.floorDiv(i, window) - radius, i % window - radius) / (window / 3.0);
      double weight = (values[i] > mean) == above ? Math.exp(-deviations * deviations / 2) : 0;
      sum += weight * values[i];
      weights += weight;
    }
    return sum / weights;
  }

  private static double wave(int term, int at, int length) {
    return Math.cos(Math.PI * term * (at + 0.5) / length);
  }

  private static GreyImage row(float... pixels) {
    return new GreyImage(new Size(1, pixels.length), pixels);
  }

  private static void assertClose(GreyImage actual, GreyImage expected) {
    assertThat(actual.size()).isEqualTo(expected.size());
    assertThat(actual.pixels()).containsExactly(expected.pixels(), within(1e-3f));
  }
}
