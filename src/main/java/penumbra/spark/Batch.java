package penumbra.spark;

import java.io.Serializable;
import java.util.List;
import penumbra.match.Template;

/**
 * A few neighbours of a gallery that is sorted by id.
 *
 * @param block their place in that order, divided by {@link penumbra.match.Scorer#BLOCK}
 */
public record Batch(int block, List<Template> templates) implements Serializable {
  public long bytes() {
    return templates.stream().mapToLong(template -> template.data().length).sum();
  }
}
