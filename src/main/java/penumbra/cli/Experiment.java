package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import penumbra.data.Accounting;
import penumbra.error.Names;
import penumbra.eval.Gates;
import penumbra.eval.Ledger;
import penumbra.eval.NamedRecipe;
import penumbra.eval.Plan;
import penumbra.eval.Result;
import penumbra.eval.SplitResult;
import penumbra.eval.Summary;
import penumbra.report.Findings;
import penumbra.report.OutputFolder;
import penumbra.report.Page;
import penumbra.report.SplitLists;
import penumbra.report.Thumbnails;
import penumbra.report.TrialFiles;
import penumbra.spark.Engine;
import penumbra.spark.Evaluation;
import penumbra.spark.Scoring;

/**
 * A plan's way from Spark's start to the report, which evaluate, demo and scale share.
 *
 * @param caveats those that are known before the run
 * @param thumbnails whether the report shows faces
 */
record Experiment(
    String title,
    Plan plan,
    Ledger ledger,
    Scoring scoring,
    int top,
    Gates gates,
    List<String> caveats,
    boolean thumbnails) {
  /** Returns the exit code. */
  int run(Command command, OutputFolder output, SparkOptions spark, FailureOptions failures)
      throws IOException {
    Terminal terminal = command.terminal();
    if (thumbnails) {
      output.keepPrivate(Page.FILE);
    }
    try (Engine engine = spark.start(command)) {
      List<Result> results;
      try (TrialFiles files = new TrialFiles(output, top, plan.trials())) {
        results =
            new Evaluation(engine, plan, scoring, ledger, command.record(), files)
                .run(method -> announce(method, terminal));
      }
      Accounting inputs = ledger.accounting();
      failures.review(inputs, List.of(), terminal);
      List<String> all = new ArrayList<>(caveats);
      if (!ledger.lost().isEmpty()) {
        all.add(
            "Not enrolled, having no usable image in the gallery, so their probes count as errors: "
                + Names.some(List.copyOf(ledger.lost()))
                + ".");
      }
      repeated(results).ifPresent(all::add);
      command.record().put("seed", plan.seed());
      command.record().put("notEnrolled", ledger.lost());
      if (scoring.hasPairs()) {
        SplitLists.write(output, plan);
      }
      return Conclusion.write(
          command,
          output,
          new Findings(
              title,
              results,
              gates.check(results, inputs),
              inputs,
              all,
              plan.crossed(),
              !scoring.hasPairs(),
              thumbnails ? new Thumbnails(command.storage(), plan) : Findings.Faces.NONE));
    }
  }

  private static Optional<String> repeated(List<Result> results) {
    return results.stream()
        .flatMap(result -> result.splits().stream())
        .map(SplitResult::summary)
        .filter(split -> split.inGallery() > 0)
        .max(Comparator.comparingDouble(Summary::inGallery))
        .map(
            split ->
                Math.round(split.inGallery())
                    + " of "
                    + Math.round(split.probes())
                    + " probes have the same pixels as an image in the gallery, which flatters the"
                    + " results. The column in_gallery of probes.csv marks them.");
  }

  private void announce(NamedRecipe method, Terminal terminal) {
    if (plan.methods().size() > 1) {
      terminal.note(
          "Method %d of %d: %s",
          plan.methods().indexOf(method) + 1, plan.methods().size(), method.name());
    }
  }
}
