package penumbra.cli;

import java.io.IOException;
import penumbra.report.OutputFolder;
import picocli.CommandLine.Option;

/** The options of every command that writes an output folder. */
final class OutputOptions {
  @Option(names = "--out", required = true, paramLabel = "DIR", description = "The output folder.")
  private String folder;

  @Option(names = "--overwrite", description = "Replaces a finished run in the output folder.")
  private boolean overwrite;

  OutputFolder claim(Command command) throws IOException {
    return command.claim(folder, overwrite);
  }
}
