package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.recipe.Recipe;

/** A broadcast gallery. Each JVM prepares its scorers once, for all its tasks. */
public final class Replica implements Serializable {
  private static final long serialVersionUID = 1;

  private final Recipe recipe;
  private final List<Batch> batches;
  private transient @Nullable List<Shard> shards;

  Replica(Recipe recipe, List<Batch> batches) {
    this.recipe = recipe;
    this.batches = batches;
  }

  public synchronized List<Shard> shards() {
    if (shards == null) {
      List<Shard> prepared = new ArrayList<>();
      new Shards(recipe.matcher(), batches.iterator()).forEachRemaining(prepared::add);
      shards = prepared;
    }
    return shards;
  }
}
