package penumbra.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import penumbra.match.JointMatcher;
import penumbra.match.Matcher;
import penumbra.match.Scorer;
import penumbra.match.Template;

/** Joins batches into shards, one at a time, so that a partition may be larger than the heap. */
public final class Shards implements Iterator<Shard> {
  private static final int MOST_PEOPLE = 8 * Scorer.BLOCK;
  private static final long ENOUGH_BYTES =
      Math.min(
          128 << 20,
          Runtime.getRuntime().maxMemory() / 16 / Runtime.getRuntime().availableProcessors());

  private final Matcher matcher;
  private final Iterator<Batch> batches;
  private @Nullable Batch ahead;

  public Shards(Matcher matcher, Iterator<Batch> batches) {
    this.matcher = matcher;
    this.batches = batches;
    advance();
  }

  @Override
  public boolean hasNext() {
    return ahead != null;
  }

  @Override
  public Shard next() {
    if (ahead == null) {
      throw new NoSuchElementException();
    }
    List<Template> templates = new ArrayList<>();
    long bytes = 0;
    int block = ahead.block();
    while (ahead != null
        && (ahead.block() == block || takesAnotherBlock(templates.size(), bytes))) {
      block = ahead.block();
      bytes += ahead.bytes();
      templates.addAll(ahead.templates());
      advance();
    }
    return Shard.of(matcher, templates);
  }

  /** A block that lost people ends its shard, so that the next starts where it always does. */
  private boolean takesAnotherBlock(int people, long bytes) {
    return matcher instanceof JointMatcher
        || (people % Scorer.BLOCK == 0 && people < MOST_PEOPLE && bytes < ENOUGH_BYTES);
  }

  private void advance() {
    do {
      ahead = batches.hasNext() ? batches.next() : null;
    } while (ahead != null && ahead.templates().isEmpty());
  }
}
