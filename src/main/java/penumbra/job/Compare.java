package penumbra.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.error.Names;
import penumbra.error.UsageException;
import penumbra.eval.compare.Comparison;
import penumbra.eval.compare.Pairing;
import penumbra.eval.measure.Result;
import penumbra.report.html.ComparisonReport;
import penumbra.report.html.Page;
import penumbra.report.output.FinishedRun;
import penumbra.report.output.OutputFolder;
import penumbra.storage.Storage;

/**
 * Gives the paired differences of two finished runs, and the probes that changed.
 *
 * @param firstMethod the one method of the first run to compare, if not all
 * @param out where to write a report too
 */
public record Compare(
    String first,
    String second,
    @Nullable String firstMethod,
    @Nullable String secondMethod,
    @Nullable Destination out) {
  public record Differences(List<Comparison> comparisons, Optional<String> report) {}

  public Differences run(JobContext context) throws IOException {
    Storage storage = context.storage();
    List<Comparison> comparisons = context.record().timed("compare", () -> compare(storage));
    if (out == null) {
      return new Differences(comparisons, Optional.empty());
    }
    if (List.of(storage.locate(first), storage.locate(second))
        .contains(storage.locate(out.location()))) {
      throw new UsageException("--out is one of the two runs. Give another folder.");
    }
    try (OutputFolder output = out.claim(context, List.of(Page.FILE, ComparisonReport.CHANGES))) {
      ComparisonReport.write(output, context.record(), first + " → " + second, comparisons);
      output.finish(true);
      return new Differences(comparisons, Optional.of(output.show(Page.FILE)));
    }
  }

  private List<Comparison> compare(Storage storage) {
    FinishedRun earlier = new FinishedRun(storage, first);
    FinishedRun later = new FinishedRun(storage, second);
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
}
