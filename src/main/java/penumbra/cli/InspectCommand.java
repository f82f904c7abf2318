package penumbra.cli;

import java.util.List;
import penumbra.data.Census;
import penumbra.data.Listing;
import penumbra.spark.Engine;
import penumbra.spark.Inspection;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    name = "inspect",
    description = "Shows what a source holds, what would be left out and why, and any duplicates.",
    footer = "  submit.sh inspect faces")
final class InspectCommand extends Command {
  @Parameters(paramLabel = "SRC", description = "A folder, a list or Parquet.")
  private String source;

  @Option(names = "--json", description = "Prints everything, as JSON.")
  private boolean json;

  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() {
    Census census = census(sourceOptions.sources(storage()).survey(source));
    SourceSummary summary = new SourceSummary(census, terminal());
    if (json) {
      summary.printJson();
    } else {
      summary.printText();
    }
    census.inputs().requireUsable(source);
    failures.check(census.inputs());
    return Exit.DONE;
  }

  private Census census(Listing listing) {
    if (listing.samples().isEmpty()) {
      return Census.of(listing, List.of());
    }
    try (Engine engine = spark.start(this)) {
      return Inspection.of(engine, listing);
    }
  }
}
