package penumbra.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import penumbra.data.Storage;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.spark.Engine;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What all commands share. A command's class is its name followed by {@code Command}, and it checks
 * all that it can before it starts Spark.
 */
@CommandLine.Command(
    sortOptions = false,
    sortSynopsis = false,
    footerHeading = "%nExample:%n",
    usageHelpWidth = 100)
abstract class Command implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  @SuppressWarnings("UnusedVariable")
  private boolean help;

  private @Nullable Storage storage;
  private @Nullable RunRecord record;

  /** Does the command's work, and returns one of {@link Exit}'s codes. */
  @Override
  public abstract Integer call() throws IOException;

  Terminal terminal() {
    return new Terminal(spec.commandLine().getOut(), spec.commandLine().getErr());
  }

  Storage storage() {
    if (storage == null) {
      storage = Engine.configuredStorage();
    }
    return storage;
  }

  /** Its clock starts with the first call. */
  RunRecord record() {
    if (record == null) {
      record = new RunRecord(spec.root().commandLine().getParseResult().originalArgs());
    }
    return record;
  }

  /** Claims an output folder, unless writing there would harm one of the command's inputs. */
  OutputFolder claim(String folder, boolean overwrite) throws IOException {
    return new Destination(storage(), folder, overwrite).claim(spec.commandLine().getParseResult());
  }

  String name() {
    return spec.name();
  }
}
