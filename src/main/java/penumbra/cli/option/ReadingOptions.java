package penumbra.cli.option;

import penumbra.job.FaceChoice;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that reads images on Spark. */
public class ReadingOptions {
  @Option(
      names = "--max-failed",
      paramLabel = "FRACTION",
      description = "Fails if a greater share of the images is unreadable (default: no limit).")
  public double mostFailed = 1;

  public @Mixin SourceOptions sources;
  public @Mixin SparkOptions spark;

  public FaceChoice faces() {
    return FaceChoice.AUTO;
  }
}
