package penumbra.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that reads images on Spark. */
final class ReadingOptions {
  @Option(
      names = "--max-failed",
      paramLabel = "FRACTION",
      description = "Fails if a greater share of the images is unreadable (default: no limit).")
  double mostFailed = 1;

  @Mixin SourceOptions sources;
  @Mixin SparkOptions spark;
}
