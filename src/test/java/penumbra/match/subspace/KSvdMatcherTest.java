package penumbra.match.subspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static penumbra.match.VectorProbes.probe;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import penumbra.linalg.Matrix;
import penumbra.match.Matcher;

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

  /** Against a probe that has 0.36 of its energy along X, and none along Y. */
  private static double score(boolean fair, float[]... photos) {
    Matcher matcher = new KSvdMatcher(15, 5, 20, fair);
    byte[] template =
        matcher.enroll(Stream.of(photos).map(row -> Matrix.ofRows(List.of(row))).iterator(), 0);
    return matcher.scorer(List.of(template)).rescore(probe(3, 0, 4), 0, 0);
  }
}
