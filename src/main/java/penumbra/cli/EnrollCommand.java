package penumbra.cli;

import java.util.List;
import java.util.Optional;
import penumbra.data.Accounting;
import penumbra.data.Listing;
import penumbra.data.Person;
import penumbra.data.Unused;
import penumbra.error.Names;
import penumbra.model.Calibration;
import penumbra.model.Change;
import penumbra.model.Commit;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.recipe.Recipe;
import penumbra.spark.ClusterCrew;
import penumbra.spark.Engine;
import penumbra.spark.Fitting;
import penumbra.spark.Intake;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "enroll",
    description = {
      "Creates a model, or adds people to it.",
      "Trains only those who are new or have more photos, and resumes an interrupted run."
    },
    footer = "  submit.sh enroll --gallery staff --model models/staff")
final class EnrollCommand extends Command {
  private static final int MOST_FAILURES_SHOWN = 10;

  @Option(names = "--gallery", required = true, paramLabel = "SRC", description = "The people.")
  private String gallery;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "DIR",
      description = "A model, or a new or empty folder.")
  private String location;

  @Mixin private MethodOptions method;

  @Option(
      names = "--replace",
      description = "Trains enrolled people on the photos given, even if earlier ones are missing.")
  private boolean replace;

  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() {
    Recipe recipe = method.recipe();
    Listing listing = sourceOptions.sources(storage()).list(gallery);
    List<Person> people = Person.group(listing.samples());
    ModelFolder folder = ModelFolder.at(storage(), location);
    Optional<Model> existing = folder.openOrPrepare();
    existing.ifPresent(method::requireThoseOf);
    try (Engine engine = spark.start(this)) {
      Model base =
          existing.orElseGet(
              () -> Model.blank(folder, Fitting.fit(engine, recipe, people, method.seed())));
      report(base, Change.apply(base, change -> enroll(engine, change, listing, people)));
    }
    return Exit.DONE;
  }

  private Intake enroll(Engine engine, Change change, Listing listing, List<Person> people) {
    Intake intake = Intake.run(engine, change, people, replace);
    review(change.base(), listing, intake);
    if (intake.added() + intake.updated() > 0) {
      Commit commit = change.commit(new ClusterCrew(engine));
      Calibration threshold = commit.identification();
      if (threshold != null && threshold.isOutgrown()) {
        terminal()
            .note("Warning: the model has outgrown its 1:N threshold. Run 'calibrate' again.");
      }
    }
    return intake;
  }

  /** There is no output folder to list the failures in. */
  private void review(Model base, Listing listing, Intake intake) {
    List<String> absent = intake.lost().stream().filter(id -> base.placeOf(id) < 0).toList();
    List<String> kept = intake.lost().stream().filter(id -> base.placeOf(id) >= 0).toList();
    failures.review(Accounting.of(List.of(listing), intake.failures()), absent, terminal());
    for (Unused file : intake.failures().stream().limit(MOST_FAILURES_SHOWN).toList()) {
      terminal().note("Failed: %s: %s", file.path(), file.reason());
    }
    if (intake.failures().size() > MOST_FAILURES_SHOWN) {
      terminal().note("The command 'inspect' lists all that failed.");
    }
    if (!kept.isEmpty()) {
      terminal().note("Warning: left as they were, having no usable image: %s", Names.some(kept));
    }
  }

  private void report(Model base, Intake intake) {
    if (intake.resumed() > 0) {
      terminal()
          .note("Resumed: an interrupted run had trained %s.", Wording.people(intake.resumed()));
    }
    terminal()
        .result(
            "Trained %s (%d added, %d updated, %d unchanged). The model has %s: %s",
            Wording.people(intake.added() + intake.updated() - intake.resumed()),
            intake.added(),
            intake.updated(),
            intake.unchanged(),
            Wording.people(base.people().size() + intake.added()),
            base.directory().show());
  }
}
