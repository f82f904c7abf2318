package penumbra.report.html;

import java.util.ArrayList;
import java.util.List;
import penumbra.eval.compare.Comparison;
import penumbra.eval.compare.History;
import penumbra.eval.compare.PeopleBehind;
import penumbra.eval.compare.Trend;

/**
 * All that {@code compare} tells.
 *
 * @param runs what each is called, in order
 * @param drops the main ones of each trend
 */
public record ComparedRuns(
    List<String> runs, History history, List<Comparison> comparisons, List<PeopleBehind> drops) {
  /** Those of more than one run. */
  public List<Trend> trends() {
    return history.trends().stream().filter(trend -> trend.results().size() > 1).toList();
  }

  /** A sentence for each trend without a drop. Of two runs, the differences say it better. */
  public List<String> steady() {
    return trends().stream()
        .filter(trend -> trend.results().size() > 2 && trend.drops().isEmpty())
        .map(
            trend -> "No real drop in " + trend.results().size() + " runs of " + trend.name() + ".")
        .toList();
  }

  /** What a reader must know before trusting the figures. */
  public List<String> caveats() {
    if (comparisons.isEmpty()) {
      return List.of(
          "The runs have no method and condition in common, so no difference is given. Choose methods with --first and --second.");
    }
    List<String> caveats = new ArrayList<>();
    if (comparisons.stream().anyMatch(comparison -> comparison.shared() == 0)) {
      caveats.add(
          "Some results share no probe, so their differences are not paired, and may come from the data."
              + " To pair them, run both on the same sources, with the same protocol and seed.");
    }
    comparisons.stream()
        .flatMap(comparison -> comparison.first().changeOfRecipe(comparison.second()).stream())
        .distinct()
        .forEach(caveats::add);
    return List.copyOf(caveats);
  }
}
