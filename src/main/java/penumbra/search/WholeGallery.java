package penumbra.search;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.match.Template;
import penumbra.recipe.Recipe;

/** A gallery that is small enough to broadcast. Each JVM prepares it once, for all its tasks. */
public final class WholeGallery implements Serializable {
  private static final long serialVersionUID = 1;

  private final Recipe recipe;
  private final List<List<Template>> people;
  private transient @Nullable List<Shard> shards;

  /** From people as {@link Shard#cut} takes them. */
  public WholeGallery(Recipe recipe, Iterator<Optional<Template>> people) {
    this.recipe = recipe;
    this.people = Shard.cut(recipe.matcher(), people).toList();
  }

  public <T> ChunkResult<T> search(ProbeChunk probes, Query<T> query) {
    Floors floors = new Floors(probes, query, recipe);
    if (shards().size() > 1) {
      query.firstPass(recipe).ifPresent(first -> score(probes, first, floors));
    }
    return score(probes, query, floors).finish(probes, recipe);
  }

  private <T> PartialResult<T> score(ProbeChunk probes, Query<T> query, Floors floors) {
    PartialResult<T> result = new PartialResult<>(probes, query, recipe);
    shards().forEach(shard -> result.add(probes, shard, floors, recipe));
    return result;
  }

  private synchronized List<Shard> shards() {
    if (shards == null) {
      shards = people.stream().map(templates -> Shard.of(recipe.matcher(), templates)).toList();
    }
    return shards;
  }
}
