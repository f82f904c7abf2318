package penumbra.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.match.JointMatcher;
import penumbra.match.Matcher;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.Template;

/**
 * A run of a gallery's people, ready to score.
 *
 * @param subjects sorted, and numbered as in the scorer
 * @param photos the sorted fingerprints of their images
 */
public record Shard(List<String> subjects, long[] photos, Scorer scorer) {
  private static final int MOST_PEOPLE = 8 * Scorer.BLOCK;
  private static final long ENOUGH_BYTES =
      Math.min(
          128 << 20,
          Runtime.getRuntime().maxMemory() / 16 / Runtime.getRuntime().availableProcessors());

  public static Shard of(Matcher matcher, List<Template> templates) {
    return new Shard(
        templates.stream().map(Template::subject).toList(),
        templates.stream()
            .flatMapToLong(person -> Arrays.stream(person.photos()))
            .sorted()
            .toArray(),
        matcher.scorer(templates.stream().map(Template::data).toList()));
  }

  /**
   * Cuts people into shards, one at a time, so that there may be more than fit the heap. A shard
   * ends only where a block does, and a block that lost somebody ends its shard, so the next block
   * starts where it always does.
   *
   * @param people in order of id from the start of a block; empty for one who was not enrolled
   */
  public static Stream<List<Template>> cut(Matcher matcher, Iterator<Optional<Template>> people) {
    return Stream.generate(() -> next(matcher, people)).takeWhile(shard -> !shard.isEmpty());
  }

  /** The person's number, or a negative one if they are not here. */
  int find(@Nullable String subject) {
    return subject == null ? -1 : Collections.binarySearch(subjects, subject);
  }

  boolean holdsPhoto(long fingerprint) {
    return Arrays.binarySearch(photos, fingerprint) >= 0;
  }

  /**
   * Every pair's fast score, a row a probe. One that comes several times in a row is scored once.
   */
  float[] scoreAll(List<Probe> probes) {
    int people = subjects.size();
    int[] firsts =
        IntStream.range(0, probes.size())
            .filter(i -> i == 0 || !probes.get(i).equals(probes.get(i - 1)))
            .toArray();
    float[] scores = new float[Math.multiplyExact(probes.size(), people)];
    scorer.scoreAll(IntStream.of(firsts).mapToObj(probes::get).toList(), scores);
    // From the end, so that no row is overwritten before it has been copied.
    for (int row = probes.size() - 1, scored = firsts.length - 1; row > scored; row--) {
      System.arraycopy(scores, scored * people, scores, row * people, people);
      scored -= row == firsts[scored] ? 1 : 0;
    }
    return scores;
  }

  /** The score that a search would report for the one person who is here. */
  double score(Probe probe) {
    return scorer.rescore(probe, 0, scoreAll(List.of(probe))[0]);
  }

  private static List<Template> next(Matcher matcher, Iterator<Optional<Template>> people) {
    List<Template> shard = new ArrayList<>();
    long bytes = 0;
    while (people.hasNext()
        && (matcher instanceof JointMatcher
            || (shard.size() % Scorer.BLOCK == 0
                && shard.size() < MOST_PEOPLE
                && bytes < ENOUGH_BYTES))) {
      for (int i = 0; i < Scorer.BLOCK && people.hasNext(); i++) {
        Optional<Template> person = people.next();
        person.ifPresent(shard::add);
        bytes += person.map(template -> template.data().length).orElse(0);
      }
    }
    return shard;
  }
}
