package penumbra.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import penumbra.cli.option.SparkOptions;
import penumbra.cli.terminal.Terminal;
import penumbra.eval.compare.Comparison;
import penumbra.job.Compare;
import penumbra.job.Destination;
import penumbra.report.html.ComparisonReport;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    name = "compare",
    description = "Gives the paired differences of two runs, and the probes that changed.",
    footer = {
      "  submit.sh compare out/yesterday out/today --out out/change",
      "  submit.sh compare out/demo out/demo --first dfr --second local-dfr"
    })
final class CompareCommand extends Command {
  private static final int MOST_CHANGES = 20;

  @Parameters(index = "0", paramLabel = "RUN", description = "The first output folder.")
  private String first;

  @Parameters(index = "1", paramLabel = "RUN", description = "The second.")
  private String second;

  @Option(names = "--first", paramLabel = "METHOD", description = "Only this method of the first.")
  private @Nullable String firstMethod;

  @Option(names = "--second", paramLabel = "METHOD", description = "Only this one of the second.")
  private @Nullable String secondMethod;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also writes a report, and every probe that changed.")
  private @Nullable String out;

  @Option(names = "--overwrite", description = "Replaces a finished run in the output folder.")
  private boolean overwrite;

  @Override
  public Integer call() throws IOException {
    Destination folder = out == null ? null : new Destination(out, overwrite);
    Compare.Differences result =
        new Compare(first, second, firstMethod, secondMethod, folder)
            .run(context(new SparkOptions()));
    result.comparisons().forEach(this::print);
    result.report().ifPresent(report -> terminal().result("Report: %s", report));
    return Exit.DONE;
  }

  private void print(Comparison comparison) {
    Terminal terminal = terminal();
    terminal.result("%s", ComparisonReport.heading(comparison));
    terminal.table(ComparisonReport.DIFFERENCE_HEADER, ComparisonReport.differences(comparison));
    terminal.result("%s", ComparisonReport.summary(comparison));
    if (!comparison.changes().isEmpty()) {
      terminal.table(
          ComparisonReport.CHANGE_HEADER, ComparisonReport.changes(comparison, MOST_CHANGES));
    }
    if (comparison.changes().size() > MOST_CHANGES) {
      terminal.result(
          "and %d more, which --out writes to %s",
          comparison.changes().size() - MOST_CHANGES, ComparisonReport.CHANGES);
    }
    terminal.result("");
  }
}
