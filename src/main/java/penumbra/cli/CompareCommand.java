package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.error.Names;
import penumbra.error.UsageException;
import penumbra.eval.Comparison;
import penumbra.eval.Pairing;
import penumbra.eval.Result;
import penumbra.report.ComparisonReport;
import penumbra.report.FinishedRun;
import penumbra.report.OutputFolder;
import penumbra.report.Page;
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
    List<Comparison> comparisons = record().timed("compare", this::compare);
    if (out == null) {
      comparisons.forEach(this::print);
      return Exit.DONE;
    }
    if (List.of(storage().locate(first), storage().locate(second))
        .contains(storage().locate(out))) {
      throw new UsageException("--out is one of the two runs. Give another folder.");
    }
    try (OutputFolder output = claim(out, overwrite)) {
      ComparisonReport.write(output, record(), first + " → " + second, comparisons);
      output.finish(true);
      comparisons.forEach(this::print);
      terminal().result("Report: %s", output.show(Page.FILE));
    }
    return Exit.DONE;
  }

  private List<Comparison> compare() {
    FinishedRun earlier = new FinishedRun(storage(), first);
    FinishedRun later = new FinishedRun(storage(), second);
    Map<Result.Name, Result.Name> pairs =
        Pairing.of(chosen(earlier, firstMethod, first), chosen(later, secondMethod, second));
    if (pairs.isEmpty()) {
      throw new InputException(
          "The runs have no method and condition in common: the first has "
              + Names.some(earlier.names().stream().map(name -> "'" + name + "'").toList())
              + ", and the second "
              + Names.some(later.names().stream().map(name -> "'" + name + "'").toList())
              + ". Choose methods with --first and --second.");
    }
    Map<Result.Name, Comparison.Side> before = earlier.sides(pairs.values());
    Map<Result.Name, Comparison.Side> after = later.sides(pairs.keySet());
    List<Comparison> comparisons = new ArrayList<>();
    pairs.forEach(
        (name, old) ->
            comparisons.add(
                Comparison.of(
                    Objects.requireNonNull(before.get(old)),
                    Objects.requireNonNull(after.get(name)))));
    return comparisons;
  }

  private static List<Result.Name> chosen(FinishedRun run, @Nullable String method, String folder) {
    List<Result.Name> names =
        run.names().stream()
            .filter(name -> method == null || name.method().equals(method))
            .toList();
    if (names.isEmpty()) {
      throw new UsageException(
          "'"
              + folder
              + "' has no method '"
              + method
              + "'. Give one of "
              + Names.some(run.names().stream().map(Result.Name::method).distinct().toList())
              + ".");
    }
    return names;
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
