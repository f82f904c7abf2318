package penumbra.match.subspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static penumbra.match.VectorProbes.probe;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import penumbra.linalg.Matrix;
import penumbra.match.Extender;
import penumbra.match.Matcher;
import penumbra.match.MatrixBytes;

class KSvdMatcherTest {
  private static final float[] X = {2, 0, 0};
  private static final float[] Y = {0, 3, 0};

  @Test
  void twoPhotosGiveUpHalfTheAdvantage() {
    assertThat(score(true, X, Y)).isCloseTo(0.36 * (1 - 0.085 / 2), within(1e-6));
  }

  @Test
  void onePhotoOrItsRepeatsGiveUpNothing() {
    assertThat(score(true, X)).isCloseTo(0.36, within(1e-6));
    assertThat(score(true, X, X, X)).isCloseTo(0.36, within(1e-6));
  }

  @Test
  void withoutFairnessTheScoreIsThePapers() {
    assertThat(score(false, X, Y)).isCloseTo(0.36, within(1e-6));
  }

  @Test
  void aPhotoAddedLaterCountsAsOneMore() {
    Matcher matcher = new KSvdMatcher(15, 5, 20, true);
    byte[] two = matcher.enroll(rows(X, Y), 0);
    byte[] three = matcher.extender(two).orElseThrow().extend(2, rows(new float[] {1, 1, 0}), 0);
    assertThat(score(matcher, three)).isCloseTo(0.36 * (1 - 0.085 * 2 / 3), within(1e-6));
  }

  @Test
  void whenAtomsRunOutTheDirectionOfMostPhotosStays() {
    Matcher matcher = new KSvdMatcher(1, 1, 20, false);
    Extender twoAlongX = matcher.extender(matcher.enroll(rows(X, X), 0)).orElseThrow();
    assertThat(score(matcher, twoAlongX.extend(2, rows(Y), 0))).isCloseTo(0.36, within(1e-6));
    assertThat(score(matcher, twoAlongX.extend(2, rows(Y, Y, Y), 0))).isCloseTo(0, within(1e-6));
  }

  @Test
  void aTemplateStoredWithoutStrengthsTakesNoFurtherPhotos() {
    byte[] basisAlone = MatrixBytes.write(new Matrix(1, 3, new float[] {1, 0, 0}));
    assertThat(new KSvdMatcher(15, 5, 20, true).extender(basisAlone)).isEmpty();
  }

  private static double score(boolean fair, float[]... photos) {
    Matcher matcher = new KSvdMatcher(15, 5, 20, fair);
    return score(matcher, matcher.enroll(rows(photos), 0));
  }

  /** Against a probe that has 0.36 of its energy along X, and none along Y. */
  private static double score(Matcher matcher, byte[] template) {
    return matcher.scorer(List.of(template)).rescore(probe(3, 0, 4), 0, 0);
  }

  private static Iterator<Matrix> rows(float[]... photos) {
    return Stream.of(photos).map(row -> Matrix.ofRows(List.of(row))).iterator();
  }
}
