package penumbra.cli;

import penumbra.cli.terminal.Terminal;
import penumbra.recipe.Catalogue;
import penumbra.recipe.Preset;
import penumbra.recipe.Stage;
import picocli.CommandLine;

@CommandLine.Command(
    name = "methods",
    description = "Lists the presets, and the stages that a recipe may chain.",
    footer = "  submit.sh methods")
final class MethodsCommand extends Command {
  @Override
  public Integer call() {
    Terminal terminal = terminal();
    terminal.result("Presets");
    for (Preset preset : Preset.ALL) {
      String mark = preset.name().equals(Preset.DEFAULT) ? " (default)" : "";
      terminal.result("  %-10s %s%s", preset.name(), preset.summary(), mark);
      terminal.result("  %-10s %s", "", preset.recipe());
    }
    for (Stage.Kind kind : Stage.Kind.values()) {
      terminal.result("");
      terminal.result("Stages: %ss", kind.label());
      for (Stage stage : Catalogue.STAGES) {
        if (stage.kind() == kind) {
          terminal.result("  %s", stage.signature());
          terminal.result("      %s", stage.summary());
        }
      }
    }
    terminal.result("");
    terminal.result("A recipe joins stages with '|', in the order above, and has one matcher.");
    return Exit.DONE;
  }
}
