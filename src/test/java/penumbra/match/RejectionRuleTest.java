package penumbra.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import penumbra.match.subspace.KSvdMatcher;

class RejectionRuleTest {

  @Test
  void confidenceIsTheSecondDistanceOverTheFirst() {
    Matcher matcher = new KSvdMatcher(15, 5, 20, true);
    Candidate best = new Candidate("a", 1 - 0.25 * 0.25);
    assertThat(
            RejectionRule.confidence(matcher, List.of(best, new Candidate("b", 1 - 0.75 * 0.75))))
        .hasValue(3);
    assertThat(RejectionRule.confidence(matcher, List.of(best))).isEmpty();
    assertThat(
            RejectionRule.confidence(matcher, List.of(new Candidate("c", 1), best)).orElseThrow())
        .isFinite();
  }
}
