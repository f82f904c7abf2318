package penumbra.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LeadersTest {
  @Property(tries = 200, seed = "5")
  void equalASortWhateverTheOrderRepeatsAndMerges(
      @ForAll List<@IntRange(max = 30) Integer> offers, @ForAll @IntRange(min = 1, max = 8) int k) {
    List<Candidate> candidates =
        offers.stream().map(id -> new Candidate("p" + id, id % 5)).toList();
    List<Leaders> halves = List.of(new Leaders(2, k), new Leaders(2, k));
    for (int i = 0; i < candidates.size(); i++) {
      halves.get(i % 2).offer(1, candidates.get(i).subject(), candidates.get(i).score());
    }
    halves.get(0).offerAll(halves.get(1));
    assertThat(halves.get(0).ranked(0)).isEmpty();
    assertThat(halves.get(0).ranked(1))
        .isEqualTo(candidates.stream().distinct().sorted(Candidate.BEST_FIRST).limit(k).toList());
  }

  @Test
  void confidenceIsTheSecondDistanceOverTheFirst() {
    Matcher matcher = new KSvdMatcher(15, 5, 20, true);
    Candidate best = new Candidate("a", 1 - 0.25 * 0.25);
    assertThat(
            RejectionRule.confidence(matcher, List.of(best, new Candidate("b", 1 - 0.75 * 0.75))))
        .hasValue(3);
    assertThat(RejectionRule.confidence(matcher, List.of(best))).hasValue(1);
    assertThat(
            RejectionRule.confidence(matcher, List.of(new Candidate("c", 1), best)).orElseThrow())
        .isFinite();
  }
}
