package penumbra.spark;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.match.Matcher;
import penumbra.match.Scorer;
import penumbra.match.Template;

/**
 * A run of a gallery's people, ready to score.
 *
 * @param subjects sorted, and numbered as in the scorer
 * @param photos the sorted fingerprints of their images
 */
public record Shard(List<String> subjects, long[] photos, Scorer scorer) {
  static Shard of(Matcher matcher, List<Template> templates) {
    return new Shard(
        templates.stream().map(Template::subject).toList(),
        templates.stream()
            .flatMapToLong(person -> Arrays.stream(person.photos()))
            .sorted()
            .toArray(),
        matcher.scorer(templates.stream().map(Template::data).toList()));
  }

  /** The person's number, or a negative one if they are not here. */
  public int find(@Nullable String subject) {
    return subject == null ? -1 : Collections.binarySearch(subjects, subject);
  }

  boolean holdsPhoto(long fingerprint) {
    return Arrays.binarySearch(photos, fingerprint) >= 0;
  }
}
