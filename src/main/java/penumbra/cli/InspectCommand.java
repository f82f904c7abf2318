package penumbra.cli;

import java.io.IOException;
import java.util.List;
import penumbra.data.Inventory;
import penumbra.data.Listing;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.spark.Engine;
import penumbra.spark.Inspection;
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

  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    ModelFolder folder = ModelFolder.at(storage(), source);
    if (folder.holdsModelFiles()) {
      new ModelSummary(folder.read(folder.open(), this::checked), terminal()).print(json);
      return Exit.DONE;
    }
    Inventory inventory = inventory(sourceOptions.sources(storage()).survey(source));
    SourceSummary summary = new SourceSummary(inventory, terminal());
    if (json) {
      summary.printJson();
    } else {
      summary.printText();
    }
    inventory.inputs().requireUsable(source);
    failures.check(inventory.inputs());
    return Exit.DONE;
  }

  private Model checked(Model model) {
    model.check(new CrewOnDemand(spark, this));
    return model;
  }

  private Inventory inventory(Listing listing) {
    if (listing.samples().isEmpty()) {
      return Inventory.of(listing, List.of());
    }
    try (Engine engine = spark.start(this)) {
      return Inspection.of(engine, listing);
    }
  }
}
