package penumbra.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import penumbra.eval.compare.Gates;
import penumbra.eval.measure.Breakdown;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.Resampling;
import penumbra.eval.measure.Result;
import penumbra.eval.measure.SplitResult;
import penumbra.eval.measure.Trial;
import penumbra.eval.protocol.Split;
import penumbra.eval.score.ScoreFile;
import penumbra.report.html.Findings;
import penumbra.report.output.CsvTable;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.OwnColumns;
import penumbra.report.output.RunRecord;
import penumbra.report.output.TrialFiles;
import penumbra.source.Accounting;
import penumbra.source.Unused;

/**
 * Measures another system's scores, from its files to the findings.
 *
 * @param sets one file, or a development set and then an evaluation set
 * @param by the columns that get an interval for every measure
 */
public record MeasureScores(String system, List<ScoreFile> sets, List<String> by) {
  private List<Result.Name> names() {
    return (sets.size() == 1 ? Stream.of("") : Stream.of(Split.DEVELOPMENT, Split.EVALUATION))
        .map(set -> new Result.Name(system, set))
        .toList();
  }

  /** Call it once. */
  public Reporting.Result run(JobContext context, Reporting reporting) throws IOException {
    List<String> caveats = new ArrayList<>();
    Gates gates = reporting.gates().gates(context.storage(), names(), caveats);
    for (ScoreFile set : sets) {
      reporting.out().spare(context.storage(), set.file().toString());
    }
    try (OutputFolder output = reporting.claim(context)) {
      return Reporting.finish(
          context, output, findings(reporting.title(), output, context.record(), gates, caveats));
    }
  }

  /** Also writes the files of each probe. */
  private Findings findings(
      String title, OutputFolder output, RunRecord record, Gates gates, List<String> caveats)
      throws IOException {
    List<Trial> trials = sets.stream().map(set -> record.timed("read", set::read)).toList();
    if (trials.stream().allMatch(Trial::hasSearches)) {
      writeSearches(output, trials);
    } else {
      trials = trials.stream().map(Trial::withoutSearches).toList();
      writeProbesOfPairs(output, trials);
    }
    List<Result> results = new ArrayList<>();
    for (Trial trial : trials) {
      double carried =
          results.isEmpty() ? Double.NaN : results.get(0).summary().get(Measure.EER).threshold();
      SplitResult measured = record.timed("measure", () -> measure(trial, carried));
      results.add(
          new Result.Builder("").add(measured).build(names().get(results.size()), "", Map.of()));
    }

    sets.forEach(set -> caveats.addAll(set.caveats()));
    if (results.get(0).summary().get(Measure.AUC).value() < 0.4) {
      caveats.add(
          "Impostors score better than genuine pairs. "
              + (sets.get(0).holdsDistances() ? "Leave out" : "If the scores are distances, add")
              + " --distances.");
    }
    Accounting inputs = inputs(trials);
    List<Gates.Check> checks = gates.check(results, inputs);
    return new Findings(title, results, checks, inputs, caveats, "", false, Findings.Faces.NONE);
  }

  private SplitResult measure(Trial trial, double carried) {
    List<String> columns = by.stream().map(column -> column.replaceFirst("^probe_", "")).toList();
    return SplitResult.of(
        trial,
        new Resampling(trial.probes().stream().map(ProbeResult::subject).toList()),
        Breakdown.of(trial.probes().stream().map(ProbeResult::label).toList(), columns),
        carried);
  }

  private void writeSearches(OutputFolder output, List<Trial> trials) throws IOException {
    try (TrialFiles files =
        new TrialFiles(output, ScoreFile.CANDIDATES, trials.size(), OwnColumns.NONE)) {
      for (int set = 0; set < trials.size(); set++) {
        Result.Name name = names().get(set);
        files.append(files.candidates(name, trials.get(set).split()).csv(sets.get(set).outcomes()));
        files.add(name, trials.get(set));
      }
    }
  }

  /** They have no candidates and no rank, but {@code compare} pairs runs by them. */
  private void writeProbesOfPairs(OutputFolder output, List<Trial> trials) throws IOException {
    try (CsvTable table = new CsvTable(output.create(TrialFiles.PROBES))) {
      table.add("method", "condition", "split", "probe", "truth", "outcome", "rank");
      for (int set = 0; set < trials.size(); set++) {
        String condition = names().get(set).condition();
        String split = trials.get(set).split();
        for (ProbeResult probe : trials.get(set).probes()) {
          String outcome = probe.failed() ? "failed" : "scored";
          table.add(system, condition, split, probe.label().path(), probe.subject(), outcome, null);
        }
      }
    }
  }

  private static Accounting inputs(List<Trial> trials) {
    List<ProbeResult> probes = trials.stream().flatMap(trial -> trial.probes().stream()).toList();
    return new Accounting(
        probes.size(),
        probes.stream()
            .filter(ProbeResult::failed)
            .map(probe -> Unused.failed(probe.label().path(), ScoreFile.NO_SCORE))
            .toList());
  }
}
