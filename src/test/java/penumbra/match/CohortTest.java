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
    assertThat(judged(new CohortRatio(2, 0, 0), 0.6, 0.6, 0.3, 0.1, 0.05))
        .isCloseTo(3, within(1e-12));
    assertThat(judged(new CohortRatio(2, 0, 0), 0.05, 0.6, 0.3, 0.1, 0.05))
        .isCloseTo(0.25, within(1e-12));
  }

  @Test
  void aDarkProbeIsJudgedAsABrightOneDownToTheFloor() {
    CohortRatio cohort = new CohortRatio(1, 0.04, 0);
    assertThat(judged(cohort, 0.4, 0.4, 0.2)).isCloseTo(2, within(1e-12));
    assertThat(judged(cohort, 0.1, 0.1, 0.05)).isCloseTo(2, within(1e-12));
    assertThat(judged(cohort, 0.02, 0.02, 0.01)).isCloseTo(0.5, within(1e-12));
  }

  @Test
  void theUsualScoreStandsInForRivalsWhomTheGalleryLacks() {
    assertThat(judged(new CohortRatio(4, 0, 0.06), 0.3, 0.3)).isCloseTo(5, within(1e-12));
    assertThat(judged(new CohortRatio(4, 0, 0.06), 0.3, 0.3, 0.22)).isCloseTo(3, within(1e-12));
    assertThat(judged(new CohortRatio(4, 0, 0), 0.3, 0.3, 0.2)).isCloseTo(1.5, within(1e-12));
  }

  @Test
  void aPersonUnderTwoIdsStillStandsOut() {
    assertThat(judged(new CohortRatio(4, 0, 0), 0.3, 0.3, 0.3, 0.06, 0.06, 0.06))
        .isCloseTo(2.5, within(1e-12));
  }

  @Test
  void aMarginTakesAShareOfTheRunnersUp() {
    assertThat(judged(new CohortMargin(2, 0.5, 0), 0.9, 0.9, 0.3, -0.1, -0.2))
        .isCloseTo(0.85, within(1e-12));
    assertThat(judged(new CohortMargin(2, 0.5, 0.1), 0.9, 0.9, 0.3)).isCloseTo(0.8, within(1e-12));
  }
}
