package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Label;
import penumbra.data.Listing;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.eval.Thresholds;
import penumbra.eval.Thresholds.Decision;
import penumbra.eval.Verdict;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.report.CsvTable;
import penumbra.report.OutputFolder;
import penumbra.spark.Engine;
import penumbra.spark.Verification;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "verify",
    description = "Checks whether each image shows the person it claims to.",
    footer = "  submit.sh verify --model models/staff --pairs badges.csv --out out/badges")
final class VerifyCommand extends Command {
  private static final String VERDICTS = "verdicts.csv";

  @Option(names = "--model", required = true, paramLabel = "DIR", description = "The model.")
  private String location;

  @Option(
      names = "--pairs",
      required = true,
      paramLabel = "FILE",
      description = "A list of path,subject_id, where the id is the claim.")
  private String pairs;

  @Mixin private OutputOptions outputOptions;
  @Mixin private ThresholdOptions threshold;
  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  private record Result(@Nullable Double threshold, List<Verdict> verdicts) {}

  @Override
  public Integer call() throws IOException {
    Model first = record().timed("load", () -> ModelFolder.at(storage(), location).open());
    first.requirePeople();
    Listing listing = record().timed("list", () -> sourceOptions.sources(storage()).list(pairs));
    if (listing.samples().stream().allMatch(sample -> sample.label().subject() == null)) {
      throw new InputException(
          "'" + pairs + "' holds no claims. Give a list with the columns path,subject_id.");
    }
    try (OutputFolder output = outputOptions.claim(this);
        Engine engine = spark.start(this)) {
      Result result =
          new ModelRun(this, first, output).read(model -> score(engine, model, listing));
      List<Unused> failed = write(result, listing, output);
      int count = result.verdicts.size();
      if (failed.size() == count) {
        throw new InputException("No pair could be scored. " + Accounting.example(failed));
      }
      Accounting inputs = Accounting.of(List.of(listing), failed);
      failures.review(inputs, List.of(), terminal());
      record().put("pairs", count);
      String decided = "";
      if (result.threshold != null) {
        long matched =
            result.verdicts.stream()
                .filter(verdict -> verdict.decide(result.threshold) == Decision.MATCH)
                .count();
        record().put("thresholds", new Thresholds(result.threshold, null));
        record().put("matched", matched);
        decided = " (" + matched + " matched, " + (count - matched - failed.size()) + " unknown)";
      }
      record().write(output, inputs);
      output.finish(true);
      terminal()
          .result(
              "Checked %s%s: %s", Wording.count(count, "claim"), decided, output.show(VERDICTS));
    }
    return Exit.DONE;
  }

  private Result score(Engine engine, Model model, Listing listing) {
    model.checkIfSmall();
    return new Result(
        threshold.forVerification(model, terminal()),
        record().timed("score", () -> Verification.run(engine, model, listing.samples())));
  }

  /** Returns the rows that failed. */
  private static List<Unused> write(Result result, Listing listing, OutputFolder output)
      throws IOException {
    List<Unused> failed = new ArrayList<>();
    try (CsvTable table = new CsvTable(output.create(VERDICTS))) {
      table.add("probe", "claim", "score", "decision");
      for (int row = 0; row < result.verdicts.size(); row++) {
        Label label = listing.samples().get(row).label();
        Verdict verdict = result.verdicts.get(row);
        table.add(
            label.path(),
            label.subject(),
            verdict.score(),
            verdict.decide(result.threshold).word());
        if (verdict.failure() != null) {
          failed.add(Unused.failed(label.path(), verdict.failure()));
        }
      }
    }
    return failed;
  }
}
