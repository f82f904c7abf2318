package penumbra.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import penumbra.match.Candidate;
import penumbra.match.Shortlist;

class TopKTest {
  @Property(tries = 200, seed = "5")
  void mergedListsEqualASortWhateverTheOrderAndRepeats(
      @ForAll List<List<@IntRange(max = 30) Integer>> shards,
      @ForAll @IntRange(min = 1, max = 8) int k) {
    TopK best = TopK.of(k, List.of());
    for (List<Integer> shard : shards) {
      best = best.merge(TopK.of(k, candidates(shard.stream())));
    }
    assertThat(best.ranked())
        .isEqualTo(
            candidates(shards.stream().flatMap(List::stream)).stream()
                .sorted(
                    Comparator.comparingDouble(Candidate::score)
                        .reversed()
                        .thenComparing(Candidate::subject))
                .limit(k)
                .toList());
  }

  @Property(tries = 200, seed = "6")
  void aShortlistKeepsExactlyThoseWhoReachTheKthScore(
      @ForAll List<@IntRange(max = 50) Integer> scores,
      @ForAll @IntRange(min = 1, max = 20) int k) {
    Shortlist shortlist = new Shortlist(k, 0, Double.NEGATIVE_INFINITY);
    for (int person = 0; person < scores.size(); person++) {
      shortlist.offer(person, scores.get(person));
    }
    int kth = scores.stream().sorted(Comparator.reverseOrder()).skip(k - 1).findFirst().orElse(0);
    assertThat(IntStream.range(0, shortlist.size()).map(shortlist::person).toArray())
        .isEqualTo(
            IntStream.range(0, scores.size())
                .filter(person -> scores.get(person) >= kth)
                .toArray());
  }

  private static List<Candidate> candidates(Stream<Integer> people) {
    return people.distinct().map(id -> new Candidate("p" + id, id % 5)).toList();
  }
}
