package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import penumbra.data.Sources;
import penumbra.error.UsageException;
import penumbra.eval.Gates;
import penumbra.eval.Ledger;
import penumbra.eval.NamedRecipe;
import penumbra.eval.Plan;
import penumbra.eval.Split;
import penumbra.recipe.Preset;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.report.ScoreTable;
import penumbra.spark.Scoring;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "evaluate",
    description = "Enrols, scores and measures, and writes a report.",
    footer = {
      "  submit.sh evaluate --gallery gallery.csv --probes probes.csv --out out/test",
      "  submit.sh evaluate --data faces --protocol 'random(images=1, repeats=5)' \\",
      "      --method local-dfr --method dfr --out out/random"
    })
final class EvaluateCommand extends Command {
  @Mixin private ProtocolOptions protocol;
  @Mixin private ExperimentOptions options;
  @Mixin private OutputOptions outputOptions;

  @Option(names = "--title", paramLabel = "TEXT", description = "The report's heading.")
  private String title = "Evaluation";

  @Option(names = "--write-scores", description = "Also writes every pair's score, as Bob's CSV.")
  private boolean writeScores;

  @Option(names = "--thumbnails", description = "Shows the faces of confusions in the report.")
  private boolean thumbnails;

  @Mixin private GateOptions gateOptions;
  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    RunRecord record = record();
    List<NamedRecipe> methods = options.methods(Preset.DEFAULT);
    Sources sources = sourceOptions.sources(storage());
    Ledger ledger = new Ledger();
    Plan plan =
        record.timed(
            "list", () -> protocol.plan(methods, options.seed(), storage(), sources, ledger));
    if (writeScores) {
      plan.splits().forEach(EvaluateCommand::requireWritable);
    }
    List<String> caveats = new ArrayList<>();
    Gates gates = gateOptions.gates(storage(), plan.names(), caveats);
    Scoring scoring = writeScores ? Scoring.ALL_PAIRS_WRITTEN : Scoring.ALL_PAIRS;
    try (OutputFolder output = outputOptions.claim(this)) {
      return new Experiment(title, plan, ledger, scoring, options.top(), gates, caveats, thumbnails)
          .run(this, output, spark, failures);
    }
  }

  private static void requireWritable(Split split) {
    long pairs = (long) split.probes().size() * Split.subjects(split.gallery()).size();
    if (pairs > ScoreTable.MOST_PAIRS) {
      throw new UsageException(
          "--write-scores writes at most "
              + ScoreTable.MOST_PAIRS
              + " pairs a split, and this has "
              + pairs
              + ". Leave it out, or evaluate the probes in parts.");
    }
  }
}
