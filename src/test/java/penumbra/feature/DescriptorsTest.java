package penumbra.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static penumbra.image.codec.Pictures.clamped;
import static penumbra.image.codec.Pictures.noise;
import static penumbra.image.codec.Pictures.picture;
import static penumbra.image.codec.Pictures.scaled;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import penumbra.image.Gaussian;
import penumbra.image.GreyImage;
import penumbra.linalg.Vectors;

class DescriptorsTest {
  private static final Slrb SLRB = new Slrb(6, 2, 0.1);

  @Test
  void slrbAgreesWithCoordinateDescentOnEachBlock() {
    GreyImage image = noise(52, 55, 1);
    float[] bits = SLRB.extract(image);
    assertThat(bits).hasSize(24 * 25 * 8).contains(0f, 1f);
    for (int block = 0; block < 600; block += 7) {
      double[] alpha = regress(image, block / 25 * 2, block % 25 * 2);
      for (int j = 0; j < 8; j++) {
        assertThat(bits[block * 8 + j]).isEqualTo(alpha[j] > 0 ? 1f : 0f);
      }
    }
  }

  @Property(tries = 30, seed = "1")
  void slrbIgnoresBrightness(
      @ForAll @IntRange(min = 1, max = 400) int percent,
      @ForAll @IntRange(min = 0, max = 50) int offset) {
    GreyImage face = noise(24, 21, 2);
    assertThat(SLRB.extract(scaled(face, percent / 100.0, offset))).isEqualTo(SLRB.extract(face));
  }

  @Test
  void slrbGivesAShadowedHalfTheBitsOfALitOne() {
    GreyImage lit = noise(20, 6, 3);
    float[] shadowed = SLRB.extract(picture(20, 6, (r, c) -> lit.get(r, c) * (r < 10 ? 0.02 : 1)));
    assertThat(SLRB.extract(lit))
        .startsWith(Arrays.copyOfRange(shadowed, 0, 24))
        .endsWith(Arrays.copyOfRange(shadowed, 40, 64));
  }

  @Test
  void slrbFindsNothingInAFlatImage() {
    assertThat(SLRB.extract(picture(8, 8, (r, c) -> 77.7))).containsOnly(0);
  }

  @Test
  void lbpCountsEveryFlatPixelAsAllOnesInItsOwnCell() {
    float[] expected = new float[2 * 59];
    expected[57] = 20;
    expected[59 + 57] = 20;
    assertThat(new Lbp(2, 4).extract(picture(5, 8, (r, c) -> 93.3))).isEqualTo(expected);
  }

  @Test
  void lbpAndLtpAgreeWithSamplingEachPixelsCircle() {
    GreyImage image = new Gaussian(0.6).apply(noise(9, 11, 4));
    assertThat(new Lbp(2, 16).extract(image)).isEqualTo(histogram(image, 1, 0));
    assertThat(new Ltp(2, 16, 9).extract(image))
        .hasSize(118)
        .startsWith(histogram(image, 1, 9))
        .endsWith(histogram(image, -1, 9));
  }

  @Test
  void aCropKeepsTheRectangleAndAtLeastOnePixel() {
    GreyImage image = picture(4, 4, (r, c) -> 10 * r + c);
    assertThat(new Crop(0.25, 0.5, 0.75, 1).apply(image).pixels()).containsExactly(12, 13, 22, 23);
    assertThat(new Crop(0.99, 0.99, 1, 1).apply(image).pixels()).containsExactly(33);
  }

  @Test
  void partsHaveTheDimensionsOfThePapersTable() {
    GreyImage face = picture(192, 168, (r, c) -> 1000 * r + c);
    assertThat(new Part(Part.Region.EYE).apply(face).pixels()).hasSize(5040).startsWith(14_000);
    assertThat(new Part(Part.Region.NOSE).apply(face).pixels()).hasSize(4270).startsWith(53_048);
    assertThat(new Part(Part.Region.MOUTH).apply(face).pixels()).hasSize(12_936).endsWith(191_167);
  }

  private static double[] regress(GreyImage image, int top, int left) {
    double[][] x = new double[8][];
    Arrays.setAll(x, j -> centred(image, top + (j + j / 4) / 3, left + (j + j / 4) % 3));
    double[] residual = centred(image, top + 1, left + 1);
    double lambda =
        0.1 * Arrays.stream(x).mapToDouble(c -> Math.abs(dot(c, residual))).max().orElseThrow();
    double[] alpha = new double[8];
    for (int step = 0; step < 8000; step++) {
      double[] column = x[step % 8];
      double old = alpha[step % 8];
      double pull = dot(column, residual) + old * dot(column, column);
      double next = Math.signum(pull) * Math.max(0, Math.abs(pull) - lambda) / dot(column, column);
      alpha[step % 8] = next;
      Arrays.setAll(residual, k -> residual[k] - (next - old) * column[k]);
    }
    return alpha;
  }

  private static double[] centred(GreyImage image, int top, int left) {
    float[] values = picture(4, 4, (r, c) -> image.get(top + r, left + c)).pixels();
    return Arrays.stream(Vectors.toDoubles(values)).map(v -> v - Vectors.mean(values)).toArray();
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  private static float[] histogram(GreyImage image, int sign, double threshold) {
    // A uniform pattern is one run of ones round the circle.
    List<Integer> uniform =
        IntStream.range(0, 72)
            .map(i -> ((1 << (i / 8)) - 1) << (i % 8))
            .mapToObj(run -> (run | (run >> 8)) & 255)
            .distinct()
            .sorted()
            .toList();
    float[] counts = new float[59];
    for (int i = 0; i < image.pixels().length; i++) {
      int pattern = 0;
      for (int k = 0; k < 8; k++) {
        double y = Math.floorDiv(i, image.width()) + 2 * Math.sin(k * Math.PI / 4);
        double x = i % image.width() + 2 * Math.cos(k * Math.PI / 4);
        double difference = bilinear(image, y, x) - image.pixels()[i];
        pattern |= sign * difference > threshold - 1e-9 ? 1 << k : 0;
      }
      counts[uniform.contains(pattern) ? uniform.indexOf(pattern) : 58]++;
    }
    return counts;
  }

  private static double bilinear(GreyImage image, double y, double x) {
    int r = (int) Math.floor(y);
    int c = (int) Math.floor(x);
    double upper = clamped(image, r, c) * (c + 1 - x) + clamped(image, r, c + 1) * (x - c);
    double lower = clamped(image, r + 1, c) * (c + 1 - x) + clamped(image, r + 1, c + 1) * (x - c);
    return upper * (r + 1 - y) + lower * (y - r);
  }
}
