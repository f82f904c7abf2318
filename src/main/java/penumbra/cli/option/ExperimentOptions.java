package penumbra.cli.option;

import java.util.List;
import penumbra.eval.protocol.NamedRecipe;
import penumbra.recipe.Preset;
import picocli.CommandLine.Option;

/** The options of every command that tries methods. */
public final class ExperimentOptions {
  @Option(
      names = "--method",
      paramLabel = "M",
      description =
          "A preset or recipe, with 'NAME:' before it if you like; repeat it to compare (default: "
              + Preset.DEFAULT
              + ").")
  private List<String> methods = List.of();

  @Option(
      names = "--sweep",
      paramLabel = "NAME=V,V",
      description = "Tries each value in place of {NAME} in the methods.")
  private List<String> sweeps = List.of();

  @Option(names = "--top", paramLabel = "K", description = "Candidates a probe (default: 10).")
  private int top = 10;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the protocol and training (default: 0).")
  private long seed;

  public List<NamedRecipe> methods(String... usual) {
    return NamedRecipe.all(methods.isEmpty() ? List.of(usual) : methods, sweeps);
  }

  public int top() {
    return top;
  }

  public long seed() {
    return seed;
  }
}
