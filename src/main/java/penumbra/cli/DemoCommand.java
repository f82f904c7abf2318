package penumbra.cli;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.data.Sample;
import penumbra.data.SyntheticPeople;
import penumbra.error.InputException;
import penumbra.eval.Breakdown;
import penumbra.eval.Condition;
import penumbra.eval.Gates;
import penumbra.eval.Ledger;
import penumbra.eval.NamedRecipe;
import penumbra.eval.Plan;
import penumbra.eval.Split;
import penumbra.image.Size;
import penumbra.recipe.Preset;
import penumbra.report.FinishedRun;
import penumbra.report.OutputFolder;
import penumbra.spark.Scoring;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "demo",
    description = "Evaluates a few methods on synthetic faces, and says where the report is.",
    footer = "  submit.sh demo")
final class DemoCommand extends Command {
  static final String ALL_SYNTHETIC =
      "These faces are synthetic. They show speed and plumbing, and say nothing of accuracy on real"
          + " faces.";

  private static final String USUAL_FOLDER = "out/demo";
  private static final int PEOPLE = 30;
  private static final int STRANGERS = 10;
  private static final int PROBES_A_PERSON = 10;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The output folder (default: " + USUAL_FOLDER + ", replacing the last demo).")
  private @Nullable String out;

  @Option(names = "--overwrite", description = "Replaces a finished run in the output folder.")
  private boolean overwrite;

  @Option(names = "--thumbnails", description = "Shows the faces of confusions in the report.")
  private boolean thumbnails;

  @Mixin private ExperimentOptions options;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    record();
    List<NamedRecipe> methods =
        options.methods(
            Preset.DEFAULT,
            "dfr",
            "dfr without relighting: resize(48x42) | equalize | resize(24x21) | ksvd");
    SyntheticPeople people = new SyntheticPeople(options.seed(), new Size(64, 56));
    Ledger ledger = new Ledger();
    List<Sample> gallery = ledger.made("gallery", people.samples(PEOPLE, 0, 1));
    List<Sample> probes =
        ledger.made("probes", people.samples(PEOPLE + STRANGERS, 1, 1 + PROBES_A_PERSON));
    Plan plan =
        new Plan(
            methods,
            List.of(new Split("1", "", gallery, probes)),
            List.of(Condition.CLEAN),
            List.of(),
            Breakdown.NONE,
            "",
            options.seed());
    Experiment experiment =
        new Experiment(
            "Demo: one photo a person, probes in any light",
            plan,
            ledger,
            Scoring.ALL_PAIRS,
            options.top(),
            Gates.NONE,
            List.of(ALL_SYNTHETIC),
            thumbnails);
    String folder = out == null ? USUAL_FOLDER : out;
    boolean replace = overwrite || (out == null && holdsADemo(folder));
    try (OutputFolder output = claim(folder, replace)) {
      return experiment.run(this, output, spark, new FailureOptions());
    }
  }

  private boolean holdsADemo(String folder) {
    try {
      return new FinishedRun(storage(), folder).command().equals(name());
    } catch (InputException e) {
      return false;
    }
  }
}
