package penumbra.cli.option;

import org.jspecify.annotations.Nullable;
import penumbra.job.MethodChoice;
import penumbra.recipe.Preset;
import picocli.CommandLine.Option;

/** How people are trained. A stored model has its own answer, which these may only repeat. */
public final class MethodOptions {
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

  public MethodChoice choice() {
    return new MethodChoice(method, seed);
  }
}
