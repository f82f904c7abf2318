package penumbra.cli;

import java.io.IOException;
import java.util.List;
import penumbra.data.Accounting;
import penumbra.data.Listing;
import penumbra.data.Pack;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.spark.Engine;
import penumbra.spark.Packing;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    name = "pack",
    description = {
      "Writes a source's images into a few Parquet files, which are a source too.",
      "HDFS and object stores read these far faster than many small files."
    },
    footer = "  submit.sh pack faces --out hdfs:///sets/faces.parquet")
final class PackCommand extends Command {
  /** Spark and Arrow take any file of a table's folder for Parquet, unless it starts like this. */
  static final String INPUTS = "_inputs.csv";

  @Parameters(
      paramLabel = "SRC",
      description = "A folder, a list, Parquet, a zip or a tar, which may be compressed.")
  private String source;

  @Mixin private OutputOptions outputOptions;
  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    Listing listing = sourceOptions.sources(storage()).readInOrder().list(source);
    Pack pack = Pack.of(listing.samples());
    try (OutputFolder output = outputOptions.claim(this);
        Engine engine = spark.start(this)) {
      Accounting inputs =
          Accounting.of(List.of(listing), Packing.write(engine, pack, listing.samples(), output));
      inputs.requireUsable(source);
      failures.review(inputs, List.of(), terminal());
      RunRecord.writeInputs(output.create(INPUTS), inputs);
      output.finish(true);
      terminal().result("Packed %s: %s", Wording.count(inputs.used(), "image"), output.show(""));
      return Exit.DONE;
    }
  }
}
