package penumbra.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import penumbra.recipe.Recipe;

class CohortTest {
  /** Its score is one over its distance. */
  private static final Matcher PATCHES = Recipe.parse("resize(64x56) | patches").matcher();

  private static double judged(Cohort cohort, double score, double... ranked) {
    return cohort
        .judge(
            PATCHES, DoubleStream.of(ranked).mapToObj(each -> new Candidate("id", each)).toList())
        .applyAsDouble(score);
  }

  @Test
  void aScoreIsDividedByTheMeanOfTheRunnersUp() {
    assertThat(judged(new Cohort(2, 0, 0), 0.6, 0.6, 0.3, 0.1, 0.05)).isCloseTo(3, within(1e-12));
    assertThat(judged(new Cohort(2, 0, 0), 0.05, 0.6, 0.3, 0.1, 0.05))
        .isCloseTo(0.25, within(1e-12));
  }

  @Test
  void aDarkProbeIsJudgedAsABrightOneDownToTheFloor() {
    Cohort cohort = new Cohort(1, 0.04, 0);
    assertThat(judged(cohort, 0.4, 0.4, 0.2)).isCloseTo(2, within(1e-12));
    assertThat(judged(cohort, 0.1, 0.1, 0.05)).isCloseTo(2, within(1e-12));
    assertThat(judged(cohort, 0.02, 0.02, 0.01)).isCloseTo(0.5, within(1e-12));
  }

  @Test
  void theUsualScoreStandsInForRivalsWhomTheGalleryLacks() {
    assertThat(judged(new Cohort(4, 0, 0.06), 0.3, 0.3)).isCloseTo(5, within(1e-12));
    assertThat(judged(new Cohort(4, 0, 0.06), 0.3, 0.3, 0.22)).isCloseTo(3, within(1e-12));
    assertThat(judged(new Cohort(4, 0, 0), 0.3, 0.3, 0.2)).isCloseTo(1.5, within(1e-12));
  }

  @Test
  void aPersonUnderTwoIdsStillStandsOut() {
    assertThat(judged(new Cohort(4, 0, 0), 0.3, 0.3, 0.3, 0.06, 0.06, 0.06))
        .isCloseTo(2.5, within(1e-12));
  }
}
