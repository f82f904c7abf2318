package penumbra.cli.option;

import penumbra.job.Destination;
import picocli.CommandLine.Option;

/** The options of every command that writes an output folder. */
public final class OutputOptions {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      converter = PathText.class,
      description = "The output folder.")
  private String folder;

  @Option(names = "--overwrite", description = "Replaces a finished run in the output folder.")
  private boolean overwrite;

  public Destination destination() {
    return new Destination(folder, overwrite);
  }
}
