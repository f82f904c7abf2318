package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.eval.Breakdown;
import penumbra.eval.Gates;
import penumbra.eval.Measure;
import penumbra.eval.ProbeResult;
import penumbra.eval.Resampling;
import penumbra.eval.Result;
import penumbra.eval.ScoreFile;
import penumbra.eval.Split;
import penumbra.eval.SplitResult;
import penumbra.eval.Trial;
import penumbra.report.Findings;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.report.TrialFiles;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "metrics",
    description = "Measures any system's scores, and writes the same report.",
    footer = "  submit.sh metrics --scores scores-dev.csv --out out/theirs")
final class MetricsCommand extends Command {
  private static final int CANDIDATES = 10;

  @Option(
      names = "--scores",
      required = true,
      paramLabel = "FILE",
      description =
          "Bob's CSV, with at least probe_template_id, probe_subject_id, bio_ref_subject_id and score.")
  private String scores;

  @Option(
      names = "--eval-scores",
      paramLabel = "FILE",
      description = "A second set, also measured at the equal-error threshold of the first.")
  private @Nullable String evalScores;

  @Mixin private OutputOptions outputOptions;

  @Option(names = "--distances", description = "A lower score is more alike. Scores are negated.")
  private boolean distances;

  @Option(
      names = "--name",
      paramLabel = "TEXT",
      description = "The system's name (default: the file's).")
  private @Nullable String name;

  @Option(
      names = "--by",
      split = ",",
      paramLabel = "COLUMN",
      description = "Also measures each value of the column probe_COLUMN, with intervals.")
  private List<String> by = List.of();

  @Option(names = "--title", paramLabel = "TEXT", description = "The report's heading.")
  private String title = "Evaluation of scores";

  @Mixin private GateOptions gateOptions;

  private final List<Unused> unscored = new ArrayList<>();
  private long probes;

  @Override
  public Integer call() throws IOException {
    record();
    String system = name == null ? storage().locate(scores).getName() : name;
    List<Result.Name> names =
        (evalScores == null ? List.of("") : List.of(Split.DEVELOPMENT, Split.EVALUATION))
            .stream().map(set -> new Result.Name(system, set)).toList();
    List<String> caveats = new ArrayList<>();
    Gates gates = gateOptions.gates(storage(), names, caveats);
    try (OutputFolder output = outputOptions.claim(this)) {
      List<Result> results = new ArrayList<>();
      try (TrialFiles files = new TrialFiles(output, CANDIDATES, names.size())) {
        results.add(measure(scores, names.get(0), Double.NaN, files));
        if (evalScores != null) {
          double threshold = results.get(0).summary().get(Measure.EER).threshold();
          results.add(measure(evalScores, names.get(1), threshold, files));
        }
      }
      if (results.get(0).summary().get(Measure.AUC).value() < 0.4) {
        caveats.add(
            "Impostors score better than genuine pairs. "
                + (distances ? "Leave out" : "If the scores are distances, add")
                + " --distances.");
      }
      Accounting inputs = new Accounting(probes, unscored);
      List<Gates.Check> checks = gates.check(results, inputs);
      return Conclusion.write(
          this,
          output,
          new Findings(title, results, checks, inputs, caveats, "", false, Findings.Faces.NONE));
    }
  }

  /**
   * @param threshold from the development set, or NaN
   */
  private Result measure(String location, Result.Name result, double threshold, TrialFiles files) {
    RunRecord record = record();
    Path path = storage().locate(location);
    ScoreFile file = new ScoreFile(storage(), path, distances, CANDIDATES);
    Trial trial = record.timed("read", file::read);
    if (trial.probes().stream().noneMatch(ProbeResult::mated)) {
      throw new InputException(
          "'"
              + location
              + "' has no genuine pair: no row's probe_subject_id equals its bio_ref_subject_id."
              + " Write each person's id alike in both columns.");
    }
    probes += trial.probes().size();
    trial.probes().stream()
        .filter(ProbeResult::failed)
        .forEach(probe -> unscored.add(Unused.failed(probe.label().path(), ScoreFile.NO_SCORE)));
    files.append(files.candidates(result, trial.split()).csv(file.outcomes()));
    files.add(result, trial);
    List<String> columns = by.stream().map(column -> column.replaceFirst("^probe_", "")).toList();
    SplitResult measured =
        record.timed(
            "measure",
            () ->
                SplitResult.of(
                    trial,
                    new Resampling(trial.probes().stream().map(ProbeResult::subject).toList()),
                    Breakdown.of(trial.probes().stream().map(ProbeResult::label).toList(), columns),
                    threshold));
    return new Result.Builder("").add(measured).build(result, "", Map.of());
  }
}
