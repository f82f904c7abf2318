package penumbra.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static penumbra.image.codec.Pictures.picture;
import static penumbra.match.VectorProbes.probe;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import penumbra.error.InputException;
import penumbra.linalg.Matrix;
import penumbra.match.joint.SrcMatcher;
import penumbra.match.joint.SvmMatcher;
import penumbra.match.neighbour.AngleMatcher;
import penumbra.match.neighbour.BitCosineMatcher;
import penumbra.match.neighbour.ChiSquareMatcher;
import penumbra.match.neighbour.CosineMatcher;
import penumbra.match.neighbour.HammingMatcher;
import penumbra.match.subspace.ClassPcaMatcher;
import penumbra.match.subspace.NearestSubspaceMatcher;

class BaselineMatchersTest {
  private static final Matcher SRC = new SrcMatcher(0, 1e-5, SrcMatcher.Score.RESIDUAL);

  @Test
  void cosineTakesEachPersonsNearestVector() {
    assertScores(
        new CosineMatcher(), v(3, 4), v(0.8f, -0.6f), rows(v(5, 0), v(0, 2)), rows(v(-1, 0)));
  }

  @Test
  void cosineRescoresTheRightPersonInEveryTile() {
    Random random = new Random(1);
    Matrix all = randomBits(40, 20_000, random);
    Matcher matcher = new CosineMatcher();
    Scorer scorer =
        matcher.scorer(
            IntStream.range(0, 40)
                .mapToObj(i -> matcher.enroll(List.of(all.slice(i, i + 1)).iterator(), 0))
                .toList());
    for (int person = 0; person < 40; person++) {
      assertThat(scorer.rescore(probe(all.row(person)), person, 1)).isCloseTo(1, within(1e-6));
    }
  }

  @Test
  void chiSquareComparesHistogramsOfUnitSum() {
    // ½ (¼² / ¾ + ¼² / 1¼) = 1/15.
    assertScores(
        new ChiSquareMatcher(),
        v(2, 2, 0),
        v(14f / 15, 0),
        rows(v(1, 3, 0), v(0, 0, 1)),
        rows(v(0, 0, 7)));
  }

  @Test
  void anglesGoTheShortWayRound() {
    float pi = (float) Math.PI;
    assertScores(new AngleMatcher(), v(0.9f * pi, 0), v(0.65f), rows(v(-0.9f * pi, 0.5f * pi)));
  }

  @Test
  void aBitTemplateIsCountsThenPackedWords() {
    assertThat(new HammingMatcher().enroll(List.of(rows(v(1, 0, -2, 0.1f, -0f))).iterator(), 0))
        .containsExactly(1, 0, 0, 0, 5, 0, 0, 0, 0b1001, 0, 0, 0);
  }

  @Property(tries = 25, seed = "1")
  void packedScoresEqualCountingBitByBit(
      @ForAll @IntRange(min = 1, max = 300) int bits,
      @ForAll @IntRange(min = 1, max = 1500) int count,
      @ForAll long seed) {
    Random random = new Random(seed);
    Matrix[] people = new Matrix[count];
    Arrays.setAll(people, i -> randomBits(1 + i % 3, bits, random));
    float[] probe = randomBits(1, bits, random).values();
    float[] agreeing = new float[count];
    for (int i = 0; i < count; i++) {
      for (int row = 0; row < people[i].rows(); row++) {
        float[] string = people[i].row(row);
        float same = IntStream.range(0, bits).filter(b -> string[b] == probe[b]).count();
        agreeing[i] = Math.max(agreeing[i], same / bits);
      }
    }
    assertScores(new HammingMatcher(), probe, agreeing, people);
    assertScores(
        new BitCosineMatcher(false), probe, scores(new CosineMatcher(), probe, people), people);
  }

  @Test
  void theCentredCosineOfBitsIsTheirCorrelation() {
    Matrix[] people = {rows(v(1, 1, 1, 0)), rows(v(0, 0, 1, 1)), rows(v(1, 1, 1, 1))};
    assertScores(new BitCosineMatcher(true), v(1, 1, 0, 0), v(0.57735f, -1, 0), people);
  }

  @Test
  void nearestSubspaceKeepsOnlyTheLeadingDirections() {
    Matrix person = rows(v(1, 0, 0), v(2, 0, 0), v(0, 9, 0));
    assertScores(new NearestSubspaceMatcher(1), v(1, 2, 2), v(1f / 9), person);
    assertScores(new NearestSubspaceMatcher(9), v(1, 2, 2), v(5f / 9), person);
  }

  @Test
  void classPcaSpansTheMeanAndTheLeadingVariation() {
    // The mean is along the first axis, and the second varies more than the third.
    Matrix person = rows(v(4, 3, 0), v(4, -3, 0), v(12, 0, 5), v(12, 0, -5));
    assertScores(new ClassPcaMatcher(1), v(1, 2, 3), v(5f / 14), person);
  }

  @Test
  void classPcaFindsNoVariationInOnePhotoAtTwoExposures() {
    Matrix person = rows(v(1, 3, 7), v(1.1f, 3.3f, 7.7f), v(0.3f, 0.9f, 2.1f));
    assertScores(new ClassPcaMatcher(5), v(3, -1, 0), v(0), person);
  }

  @Test
  void srcPrefersOnePersonsTwoPhotosToTheNearestPhoto() {
    Matrix[] people = {rows(v(1, 0, 0), v(0, 1, 0)), rows(v(1, 1, 0.5f))};
    assertScores(SRC, v(1, 1, 0), v(1, 0), people);
    assertScores(new CosineMatcher(), v(1, 1, 0), v(0.7071f, 0.9428f), people);
  }

  @Test
  void srcStopsAtTheAllowedError() {
    assertScores(
        new SrcMatcher(0.3, 1e-5, SrcMatcher.Score.RESIDUAL),
        v(1, 0),
        v(0.91f, 0),
        rows(v(2, 0)),
        rows(v(0, 1)));
  }

  @Test
  void theBestConcentrationIsWrightsIndex() {
    Matcher matcher = new SrcMatcher(0, 1e-5, SrcMatcher.Score.CONCENTRATION);
    Matrix[] people = {rows(v(1, 0, 0)), rows(v(0, 1, 0)), rows(v(0, 0, 1))};
    assertScores(matcher, v(4, -1, 1), v(0.5f, -0.25f, -0.25f), people);
    assertScores(matcher, v(1, 1, 1), v(0, 0, 0), people);
    assertScores(matcher, v(0, 7, 0), v(-0.5f, 1, -0.5f), people);
  }

  @Test
  void srcRecoversAMixtureInAGalleryTooLargeToKeepItsGramMatrix() {
    Random random = new Random(1);
    Matrix[] people = new Matrix[2500];
    Arrays.setAll(
        people, i -> new Matrix(2, 64, picture(2, 64, (r, c) -> random.nextGaussian()).pixels()));
    float[] probe = people[2499].meanRow();
    float[] expected = new float[2500];
    expected[2499] = 1;
    assertScores(SRC, probe, expected, people);
  }

  @Test
  void theSvmReachesTheOptimumOfASymmetricPair() {
    // ½ w² + 2 (1 − w)² is least at w = 0.8, with no bias. The solver stops near it.
    assertThat(scores(new SvmMatcher(1), v(3, 4), rows(v(2, 0)), rows(v(-5, 0))))
        .containsExactly(v(0.48f, -0.48f), within(0.02f));
  }

  @Test
  void theSvmRefusesMorePeopleThanItCanTrain() {
    JointMatcher svm = new SvmMatcher(1);
    svm.requireRoom(2000, 32 << 20, 1 << 30);
    assertThatThrownBy(() -> svm.requireRoom(2001, 1, 1 << 30))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("2001 people", "at most 2000 people");
  }

  @Test
  void aJointMatcherRefusesMoreBytesThanItOrTheMemoryHolds() {
    JointMatcher svm = new SvmMatcher(1);
    assertThatThrownBy(() -> svm.requireRoom(2, 40 << 20, 1 << 30))
        .hasMessageContainingAll("40 MB", "at most 32 MB");
    assertThatThrownBy(() -> svm.requireRoom(2, 9 << 20, 8 << 20))
        .hasMessageContainingAll("9 MB", "at most 8 MB");
  }

  private static void assertScores(
      Matcher matcher, float[] probe, float[] expected, Matrix... people) {
    assertThat(scores(matcher, probe, people)).containsExactly(expected, within(1e-4f));
  }

  private static float[] scores(Matcher matcher, float[] probe, Matrix... people) {
    List<byte[]> templates =
        Arrays.stream(people)
            .map(rows -> matcher.enroll(List.of(rows.slice(0, rows.rows())).iterator(), 0))
            .toList();
    float[] scores = new float[people.length];
    matcher.scorer(templates).scoreAll(List.of(matcher.probe(probe)), scores);
    return scores;
  }

  private static Matrix randomBits(int rows, int bits, Random random) {
    return new Matrix(rows, bits, picture(rows, bits, (r, c) -> random.nextInt(2)).pixels());
  }

  private static float[] v(float... values) {
    return values;
  }

  private static Matrix rows(float[]... rows) {
    return Matrix.ofRows(List.of(rows));
  }
}
