package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.data.Sample;
import penumbra.data.Sources;
import penumbra.data.SyntheticPeople;
import penumbra.error.UsageException;
import penumbra.eval.Breakdown;
import penumbra.eval.Condition;
import penumbra.eval.Gates;
import penumbra.eval.Ledger;
import penumbra.eval.NamedRecipe;
import penumbra.eval.NestedGalleries;
import penumbra.eval.Plan;
import penumbra.eval.Split;
import penumbra.image.Size;
import penumbra.linalg.Seeds;
import penumbra.recipe.Preset;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.spark.Scoring;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "scale",
    description = {
      "Measures error, time and memory against gallery size.",
      "The same probes search ever larger galleries. Without --gallery and --probes, everybody is synthetic."
    },
    footer =
        "  submit.sh scale --gallery gallery.csv --probes probes.csv --strangers 0.3 \\%n      --sizes 100,1000,10000 --out out/scale")
final class ScaleCommand extends Command {
  private static final Size SYNTHETIC_SIZE = new Size(64, 56);
  private static final int MOST_SYNTHETIC_MATES = 100;
  private static final int SYNTHETIC_PROBES_A_PERSON = 5;
  private static final int MOST_PEOPLE = 5_000_000;

  @Option(names = "--gallery", paramLabel = "SRC", description = "The people in every gallery.")
  private @Nullable String gallery;

  @Option(names = "--probes", paramLabel = "SRC", description = "Labelled images to search for.")
  private @Nullable String probes;

  @Option(
      names = "--distractors",
      paramLabel = "SRC",
      description = "Other people, to pad the galleries with (default: synthetic ones).")
  private @Nullable String distractors;

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "PEOPLE",
      description = "The galleries' sizes (default: 100,1000,10000).")
  private List<Integer> sizes = List.of();

  @Option(
      names = "--strangers",
      paramLabel = "FRACTION",
      description = "Leaves this share of --gallery's people out, so that FNIR can be measured.")
  private double strangers;

  @Mixin private ExperimentOptions options;
  @Mixin private OutputOptions outputOptions;

  @Option(
      names = "--exhaustive",
      description = "Scores every pair in full: slower, with the same candidates.")
  private boolean exhaustive;

  @Option(names = "--title", paramLabel = "TEXT", description = "The report's heading.")
  private String title = "Scaling with gallery size";

  @Mixin private GateOptions gateOptions;
  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    RunRecord record = record();
    List<NamedRecipe> methods = options.methods(Preset.DEFAULT);
    Ledger ledger = new Ledger();
    Plan plan = record.timed("list", () -> plan(methods, ledger));
    List<String> caveats = new ArrayList<>();
    if (gallery == null) {
      caveats.add(DemoCommand.ALL_SYNTHETIC);
    } else if (distractors == null) {
      caveats.add(
          "The distractors are synthetic. They are easier to tell from real faces than real people"
              + " are, so the errors are optimistic; times and sizes hold.");
    }
    record.put("distractors", distractors == null ? "synthetic" : distractors);
    Gates gates = gateOptions.gates(storage(), plan.names(), caveats);
    Scoring scoring = exhaustive ? Scoring.EXHAUSTIVE_SEARCH : Scoring.SEARCH;
    try (OutputFolder output = outputOptions.claim(this)) {
      return new Experiment(title, plan, ledger, scoring, options.top(), gates, caveats, false)
          .run(this, output, spark, failures);
    }
  }

  private Plan plan(List<NamedRecipe> methods, Ledger ledger) {
    List<Integer> rising =
        (sizes.isEmpty() ? Stream.of(100, 1000, 10_000) : sizes.stream())
            .distinct()
            .sorted()
            .toList();
    int largest = rising.get(rising.size() - 1);
    if (rising.get(0) < 1 || largest > MOST_PEOPLE) {
      throw new UsageException("--sizes is " + sizes + ". Give 1 to " + MOST_PEOPLE + " people.");
    }
    if ((gallery == null) != (probes == null)) {
      throw new UsageException("--gallery and --probes go together. Give both, or neither.");
    }
    long seed = options.seed();
    Sources sources = sourceOptions.sources(storage());
    Split given =
        gallery == null || probes == null
            ? synthetic(Math.min(MOST_SYNTHETIC_MATES, rising.get(0)), ledger)
            : new Split(
                "1", "", ledger.labelled(sources, gallery), ledger.labelled(sources, probes));
    Split base = given.matched(sources.options().ids()).withStrangers(strangers, seed).checked();
    int wanted = Math.max(0, largest - Split.subjects(base.gallery()).size());
    List<Sample> padding =
        distractors == null
            ? ledger.made(
                "distractors",
                new SyntheticPeople(Seeds.derive(seed, "distractors"), SYNTHETIC_SIZE)
                    .named("synthetic-distractor-", wanted, 0, 1))
            : ledger.labelled(sources, distractors);
    return new Plan(
        methods,
        NestedGalleries.of(base, padding, rising, seed),
        List.of(Condition.CLEAN),
        base.gallery(),
        Breakdown.NONE,
        "",
        seed);
  }

  /** So many people to find, and as many strangers. */
  private Split synthetic(int mates, Ledger ledger) {
    SyntheticPeople people = new SyntheticPeople(options.seed(), SYNTHETIC_SIZE);
    return new Split(
        "1",
        "",
        ledger.made("gallery", people.samples(mates, 0, 1)),
        ledger.made("probes", people.samples(2 * mates, 1, 1 + SYNTHETIC_PROBES_A_PERSON)));
  }
}
