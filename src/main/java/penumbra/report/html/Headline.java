package penumbra.report.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.report.output.ResultFiles;

/** A run's main figures as a table of plain text, with a row for each result. */
public final class Headline {
  private final List<Result> results;
  private final Map<String, Function<Result, Object>> columns = new LinkedHashMap<>();

  public Headline(Findings findings) {
    results = findings.results();
    columns.put("method", Result::name);
    if (results.stream().anyMatch(result -> result.splits().size() > 1)) {
      columns.put("splits", result -> result.splits().size());
    }
    columns.put("probes", result -> result.summary().probes());
    if (results.stream().anyMatch(result -> result.distinctProbes() < result.summary().probes())) {
      columns.put("distinct", Result::distinctProbes);
    }
    // A mistyped id makes a stranger too, whom rank-1 leaves out.
    if (results.stream().anyMatch(result -> result.summary().strangers() > 0)) {
      columns.put("strangers", result -> result.summary().strangers());
    }
    Measure lead = Result.lead(results);
    add(lead);
    columns.put(
        "95% interval", result -> result.summary().get(lead).interval().map(lead::show).orElse(""));
    ResultFiles.measured(results).stream()
        .filter(measure -> Report.HEADLINE.contains(measure) && measure.kind() != Measure.Kind.RANK)
        .forEach(this::add);
    if (findings.scaling()) {
      columns.put("probes/s", result -> Math.round(ResultFiles.probesASecond(result)));
      columns.put(
          "model MB",
          result ->
              String.format(
                  Locale.ROOT, "%.1f", result.mean(split -> split.cost().modelBytes()) / 1e6));
    }
  }

  public List<String> header() {
    return List.copyOf(columns.keySet());
  }

  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    for (Result result : results) {
      rows.add(columns.values().stream().map(cell -> cell.apply(result).toString()).toList());
    }
    return rows;
  }

  private void add(Measure measure) {
    columns.put(measure.key(), result -> measure.show(result.summary().get(measure).value()));
  }
}
