package penumbra.report.html;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import penumbra.error.Secrets;
import penumbra.eval.compare.Gates;
import penumbra.eval.compare.Metric;
import penumbra.eval.compare.SavedResult;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.eval.measure.SplitResult;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.PaperTable;
import penumbra.report.output.ResultFiles;
import penumbra.report.output.RunRecord;
import penumbra.report.output.TrialFiles;
import penumbra.report.plot.Figure;
import penumbra.report.plot.HeatMaps;
import penumbra.report.plot.Plots;
import penumbra.report.plot.ScalingPlots;
import penumbra.source.Accounting;
import penumbra.source.Unused;

/** The page of a run that measured something, from top to bottom, and its plots. */
public final class Report {
  private static final int MOST_FAILURES = 50;

  /** The measures of the first table, and of the terminal's. */
  static final List<Measure> HEADLINE =
      List.of(
          Measure.RANK1,
          Measure.RANK5,
          Measure.ACCURACY,
          Measure.AUC,
          Measure.EER,
          Measure.FNMR3,
          Measure.FNIR1,
          Measure.FNIR2,
          Measure.REJECTION_AUC,
          Measure.DEV_HTER);

  private final OutputFolder output;
  private final Findings findings;
  private final List<Result> results;
  private final Plots plots;
  private final ResultTables tables;

  public Report(OutputFolder output, Findings findings) {
    this.output = output;
    this.findings = findings;
    results = findings.results();
    plots = new Plots(results);
    tables = new ResultTables(findings, plots);
  }

  public void write(RunRecord record) throws IOException {
    Page page = new Page(findings.title(), facts());
    page.section("Results", headline());
    page.section("Gates", gates());
    page.section("Pairs", PairTables.of(results));
    if (findings.scaling()) {
      page.section("Forecast", ForecastTable.section(findings.forecast()));
      page.section(
          "Against gallery size", grid(new ScalingPlots(results, findings.forecast()).all()));
    } else {
      page.section("Curves", curves());
      page.section("Scores", each("scores", Plots::histogram));
      page.section("By light", byLight());
      page.section("By metadata", tables.groups());
      page.section("Groups at one threshold", GroupErrors.of(results));
      page.section("Worst confusions", results.get(0).hasRanks() ? confusions() : new Markup());
    }
    page.section("Inputs", inputs());
    page.section("Recipes", results.get(0).recipe().isEmpty() ? new Markup() : tables.recipes());
    page.write(output, record);
    List<SavedResult> saved = results.stream().map(SavedResult::of).toList();
    new PaperTable(saved, headline(saved)).write(output);
  }

  /** Those of the first table that some result has. */
  public static List<Metric> headline(List<SavedResult> results) {
    return SavedResult.measured(results).stream()
        .filter(metric -> metric.measure() == null || HEADLINE.contains(metric.measure()))
        .toList();
  }

  private String facts() {
    Result first = results.get(0);
    double people = results.stream().mapToDouble(r -> r.mean(SplitResult::people)).max().orElse(0);
    double strangers = first.summary().strangers();
    return (findings.scaling() ? "Up to " : "")
        + Page.count(people)
        + (first.hasRanks() ? " enrolled · " : " people claimed · ")
        + Page.count((double) first.summary().probes())
        + " probes"
        + (strangers > 0 ? ", " + Page.count(strangers) + " of strangers" : "")
        + (first.splits().size() > 1
            ? " in all · means of " + first.splits().size() + " splits"
            : "")
        + (first.distinctProbes() < first.summary().probes()
            ? ", which reuse " + Page.count(first.distinctProbes()) + " images"
            : "");
  }

  private Markup headline() {
    List<Measure> measured = ResultFiles.measured(results);
    List<Measure> all =
        Measure.ALL.stream()
            .filter(measure -> measured.stream().anyMatch(some -> some.kind() == measure.kind()))
            .toList();
    Markup part = new Markup();
    if (!findings.passed()) {
      part.add("?", Page.banner("bad", "This run failed a gate."));
    }
    findings.caveats().forEach(caveat -> part.add("?", Page.banner("warn", caveat)));
    part.add("?", tables.measures(all.stream().filter(HEADLINE::contains).toList()));
    part.add(
        "?",
        Page.note(
            "Small figures are 95% intervals, which allow for one person's photos failing together. "
                + (results.get(0).hasRanks()
                    ? "Rank-1 is how often the right person comes first. EER, FNMR and FNIR"
                    : "EER and FNMR")
                + " are errors, so lower is better. A probe that could not be read counts as an error."));
    if (results.stream().flatMap(r -> r.splits().stream()).anyMatch(SplitResult::binned)) {
      part.add(
          "?",
          Page.note(
              "With over ten million pairs, 1:1 rates come from fine bins of scores. Their"
                  + " intervals, and those rates by group, come from a sample of two million pairs."));
    }
    return part.add("?", Page.details("All measures", false, tables.measures(all)));
  }

  private Markup gates() {
    Markup list = new Markup();
    for (Gates.Check check : findings.checks()) {
      String sentence = (check.passed() ? "Passed: " : "Failed: ") + check.sentence() + ".";
      list.add("?", Page.banner(check.passed() ? "good" : "bad", sentence));
    }
    return list;
  }

  private Markup curves() throws IOException {
    Markup grid = grid(plots.curves());
    int drawn = plots.drawn().size();
    return drawn == results.size()
        ? grid
        : Page.note(
                "Plots and confusions show the "
                    + drawn
                    + " best results. The folder plots has the points of all.")
            .add("?", grid);
  }

  private Markup byLight() throws IOException {
    String column = findings.crossed();
    return column.isEmpty()
        ? each("light", HeatMaps::ofAngles)
        : each("cross", result -> HeatMaps.ofCrossed(result, column));
  }

  private Markup confusions() {
    Markup all = new Markup();
    boolean opened = false;
    for (Result result : plots.drawn()) {
      boolean open = !opened && !result.mistakes().confusions().isEmpty();
      opened |= open;
      all.add("?", Page.details(result.name(), open, tables.confusions(result)));
    }
    return all;
  }

  private Markup inputs() {
    Accounting inputs = findings.inputs();
    Markup part =
        Markup.of(
            "<p>? found: ? used, ? skipped and ? failed.?</p>",
            Page.count((double) inputs.found()),
            Page.count((double) inputs.used()),
            Page.count((double) inputs.skipped()),
            Page.count((double) inputs.failed()),
            Markup.of(
                inputs.unused().isEmpty() ? "" : " <code>inputs.csv</code> has every reason."));
    List<List<String>> failures =
        inputs.unused().stream()
            .filter(file -> file.status() == Unused.Status.FAILED)
            .limit(MOST_FAILURES)
            .map(file -> List.of(file.path(), Secrets.hideInMessage(file.reason())))
            .toList();
    return failures.isEmpty()
        ? part
        : part.add("?", Markup.table(List.of("Failed", "Reason"), failures, "words"));
  }

  /** A figure for each result is saved, and those of the drawn results are shown. */
  private Markup each(String kind, Function<Result, Optional<? extends Figure>> figure)
      throws IOException {
    Map<String, Figure> shown = new LinkedHashMap<>();
    for (int i = 0; i < results.size(); i++) {
      Result result = results.get(i);
      Figure own = figure.apply(result).orElse(null);
      String name = kind + "-" + TrialFiles.fileName(i + 1, result.name().toString());
      if (own != null && plots.colour(result).isEmpty()) {
        own.publish(output, name);
      } else if (own != null) {
        shown.put(name, own);
      }
    }
    return grid(shown);
  }

  private Markup grid(Map<String, Figure> figures) throws IOException {
    return Page.grid(output, figures);
  }
}
