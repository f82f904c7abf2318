package penumbra.cli;

import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.model.Method;
import penumbra.model.Model;
import penumbra.recipe.Preset;
import penumbra.recipe.Recipe;
import picocli.CommandLine.Option;

/** How people are trained. A stored model has its own answer, which these may only repeat. */
final class MethodOptions {
  @Option(
      names = "--method",
      paramLabel = "M",
      description =
          "A preset or recipe (default: the model's own, or else " + Preset.DEFAULT + ").")
  private @Nullable String method;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds training (default: the model's own, or else 0).")
  private @Nullable Long seed;

  Recipe recipe() {
    return Recipe.parse(method == null ? Preset.DEFAULT : method);
  }

  long seed() {
    return seed == null ? 0 : seed;
  }

  void requireThoseOf(Model model) {
    Method stored = model.commit().method();
    String folder = model.directory().show();
    if (method != null && !recipe().equals(model.pipeline().recipe())) {
      boolean sameName = stored.name().equals(recipe().name());
      throw new UsageException(
          "The model in '"
              + folder
              + "' has the method '"
              + (sameName ? stored.recipe() : stored.name())
              + "', not '"
              + (sameName ? recipe().toString() : method)
              + "'. Leave out --method, or enrol into a new folder.");
    }
    if (seed != null && seed != stored.seed()) {
      throw new UsageException(
          "The model in '"
              + folder
              + "' has the seed "
              + stored.seed()
              + ". Leave out --seed, or enrol into a new folder.");
    }
  }
}
