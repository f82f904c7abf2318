package penumbra.report.html;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import penumbra.eval.compare.Comparison;
import penumbra.eval.compare.Comparison.Change;
import penumbra.eval.compare.Comparison.Difference;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.ProbeResult;
import penumbra.match.Candidate;
import penumbra.report.output.CsvTable;
import penumbra.report.output.Json;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.RunRecord;

/** Paired comparisons as rows of text, and as an output folder. */
public final class ComparisonReport {
  public static final String CHANGES = "changes.csv";
  public static final List<String> DIFFERENCE_HEADER =
      List.of("Measure", "First", "Second", "Difference", "95% interval", "Second is");
  public static final List<String> CHANGE_HEADER =
      List.of("Probe", "Split", "Truth", "First said", "Second said", "Change");

  private static final int MOST_CHANGES = 100;

  private ComparisonReport() {}

  public static String heading(Comparison comparison) {
    return comparison.first() + " → " + comparison.second();
  }

  public static String summary(Comparison comparison) {
    if (!comparison.ranked()) {
      return "The runs share "
          + comparison.shared()
          + " probes. A list of pairs has no ranks, so none is fixed or broken.";
    }
    return "Of "
        + comparison.shared()
        + " shared probes, the second run fixed "
        + comparison.fixed()
        + " and broke "
        + comparison.broken()
        + "."
        + (comparison.unshared() == 0
            ? ""
            : " "
                + comparison.unshared()
                + " probes are in one run only, so only ranks are compared, on the shared ones.");
  }

  public static List<List<String>> differences(Comparison comparison) {
    List<List<String>> rows = new ArrayList<>();
    comparison
        .differences()
        .forEach(
            (measure, difference) ->
                rows.add(
                    List.of(
                        measure.title(),
                        measure.show(difference.first().value()),
                        measure.show(difference.second().value()),
                        (difference.value() > 0 ? "+" : "") + measure.show(difference.value()),
                        difference.interval().map(measure::show).orElse(Measure.NOT_MEASURABLE),
                        difference.verdict(measure))));
    return rows;
  }

  /** The first so many, with those that broke first. */
  public static List<List<String>> changes(Comparison comparison, int most) {
    return comparison.changes().stream()
        .sorted((a, b) -> Boolean.compare(a.isFixed(), b.isFixed()))
        .limit(most)
        .map(ComparisonReport::row)
        .toList();
  }

  public static void write(
      OutputFolder output, RunRecord record, String facts, List<Comparison> all)
      throws IOException {
    Page page = new Page("Comparison of two runs", facts);
    try (CsvTable table = new CsvTable(output.create(CHANGES))) {
      table.add(
          "first", "second", "probe", "split", "truth", "first_said", "second_said", "change");
      for (Comparison comparison : all) {
        for (List<String> change : changes(comparison, Integer.MAX_VALUE)) {
          List<String> row =
              new ArrayList<>(
                  List.of(comparison.first().toString(), comparison.second().toString()));
          row.addAll(change);
          table.add(row.toArray());
        }
        page.section(heading(comparison), section(comparison));
      }
    }
    page.write(output, record);
    record.put("comparisons", all.stream().map(ComparisonReport::entry).toList());
    output.write(OutputFolder.METRICS, Json.write(record.entries()));
  }

  private static Markup section(Comparison comparison) {
    Markup part = Markup.table(DIFFERENCE_HEADER, differences(comparison), "figures");
    part.add(
        "?<h3>Probes that changed</h3><p>?</p>",
        Page.note(
            "Differences are the second less the first. Both runs are measured on the same resamples"
                + " of people; a difference is unclear while its interval holds zero."),
        summary(comparison));
    if (!comparison.changes().isEmpty()) {
      part.add("?", Markup.table(CHANGE_HEADER, changes(comparison, MOST_CHANGES), "words"));
    }
    return comparison.changes().size() > MOST_CHANGES
        ? part.add("?", Page.note(CHANGES + " has the rest."))
        : part;
  }

  private static Map<String, @Nullable Object> entry(Comparison comparison) {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("first", comparison.first());
    entry.put("second", comparison.second());
    entry.put("shared", comparison.shared());
    entry.put("unshared", comparison.unshared());
    entry.put("fixed", comparison.ranked() ? comparison.fixed() : null);
    entry.put("broken", comparison.ranked() ? comparison.broken() : null);
    comparison.differences().forEach((m, difference) -> entry.put(m.key(), entry(m, difference)));
    return entry;
  }

  private static Map<String, @Nullable Object> entry(Measure measure, Difference difference) {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("first", difference.first().value());
    entry.put("second", difference.second().value());
    entry.put("difference", difference.value());
    entry.put("interval", difference.interval().map(i -> List.of(i.low(), i.high())).orElse(null));
    entry.put("verdict", difference.verdict(measure));
    return entry;
  }

  private static List<String> row(Change change) {
    return List.of(
        change.key().probe(),
        change.key().split(),
        change.key().truth(),
        said(change.first()),
        said(change.second()),
        change.isFixed() ? "fixed" : "broken");
  }

  private static String said(ProbeResult probe) {
    Candidate first = probe.first();
    if (first == null) {
      return "(failed)";
    }
    boolean tied = probe.rank() != 1 && first.subject().equals(probe.subject());
    return tied ? "(a tie)" : first.subject();
  }
}
