package penumbra.cli;

import java.io.IOException;
import java.util.Optional;
import penumbra.cli.option.ReadingOptions;
import penumbra.cli.terminal.ModelSummary;
import penumbra.cli.terminal.SourceSummary;
import penumbra.job.Inspect;
import penumbra.job.JobContext;
import penumbra.model.Model;
import penumbra.source.Inventory;
import penumbra.source.Sources;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    name = "inspect",
    description = {
      "Shows what a source holds, what would be left out and why, and any duplicates.",
      "Of a model, checks every file and shows its people, method and thresholds."
    },
    footer = "  submit.sh inspect faces")
final class InspectCommand extends Command {
  @Parameters(paramLabel = "SRC|MODEL", description = "A folder, a list, Parquet or a model.")
  private String source;

  @Option(names = "--json", description = "Prints everything, as JSON.")
  private boolean json;

  @Mixin private ReadingOptions reading;

  @Override
  public Integer call() throws IOException {
    JobContext context = context(reading, Sources::survey);
    Inspect job = new Inspect(source);
    Optional<Model> model = job.model(context);
    if (model.isPresent()) {
      new ModelSummary(model.get(), terminal()).print(json);
      return Exit.DONE;
    }
    Inventory inventory = job.source(context);
    SourceSummary summary = new SourceSummary(inventory, terminal());
    if (json) {
      summary.printJson();
    } else {
      summary.printText();
    }
    inventory.inputs().requireUsable(source);
    inventory.inputs().requireFailedAtMost(reading.mostFailed);
    return Exit.DONE;
  }
}
