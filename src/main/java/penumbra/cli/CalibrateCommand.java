package penumbra.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Listing;
import penumbra.data.Person;
import penumbra.eval.Distribution;
import penumbra.match.Candidate;
import penumbra.model.Calibration;
import penumbra.model.Change;
import penumbra.model.Entry;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.spark.CalibrationScores;
import penumbra.spark.ClusterCrew;
import penumbra.spark.Engine;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "calibrate",
    description = {
      "Stores the thresholds at which 'identify' and 'verify' call a score a match.",
      "With neither rate given, sets both: --fpir 0.01 --fmr 0.001."
    },
    footer = "  submit.sh calibrate --model models/staff --probes labelled --fpir 0.01")
final class CalibrateCommand extends Command {
  private static final double USUAL_FPIR = 0.01;
  private static final double USUAL_FMR = 0.001;

  @Option(names = "--model", required = true, paramLabel = "DIR", description = "The model.")
  private String location;

  @Option(
      names = "--probes",
      required = true,
      paramLabel = "SRC",
      description = "Labelled images of enrolled people or strangers, like those to be searched.")
  private String probes;

  @Option(
      names = "--fpir",
      paramLabel = "RATE",
      description = "The share of strangers that 'identify' may match with somebody.")
  private @Nullable Double fpir;

  @Option(
      names = "--fmr",
      paramLabel = "RATE",
      description = "The share of false claims that 'verify' may accept.")
  private @Nullable Double fmr;

  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() {
    boolean usual = fpir == null && fmr == null;
    WantedRate searches =
        usual ? WantedRate.fpir(USUAL_FPIR) : fpir == null ? null : WantedRate.fpir(fpir);
    WantedRate claims =
        usual ? WantedRate.fmr(USUAL_FMR) : fmr == null ? null : WantedRate.fmr(fmr);
    Model model = ModelFolder.at(storage(), location).open();
    model.requirePeople();
    Listing listing = sourceOptions.sources(storage()).list(probes);
    List<Person> shown = Person.group(listing.samples());
    if (searches != null) {
      searches.requireSupport(listing.samples().size());
    }
    if (claims != null) {
      claims.requireSupport(impostorPairs(model, shown));
    }
    try (Engine engine = spark.start(this)) {
      warnOfBias(model, shown);
      Change.apply(model, change -> calibrate(engine, change, listing, searches, claims))
          .print(terminal());
    }
    return Exit.DONE;
  }

  private CalibrationSummary calibrate(
      Engine engine,
      Change change,
      Listing listing,
      @Nullable WantedRate searches,
      @Nullable WantedRate claims) {
    CalibrationScores trials = CalibrationScores.run(engine, change.base(), listing.samples());
    Accounting inputs = Accounting.of(List.of(listing), trials.failures());
    inputs.requireUsable(probes);
    failures.review(inputs, List.of(), terminal());
    int people = change.base().people().size();
    Calibration identification = null;
    if (searches != null) {
      double[] best = trials.nonMated().stream().mapToDouble(Candidate::score).toArray();
      identification = searches.calibrate(Distribution.of(best), people);
      change.setIdentification(identification);
    }
    Calibration verification = null;
    if (claims != null) {
      verification = claims.calibrate(trials.impostors().distribution(), people);
      change.setVerification(verification);
    }
    change.commit(new ClusterCrew(engine));
    return new CalibrationSummary(trials, identification, verification);
  }

  private static long impostorPairs(Model model, List<Person> shown) {
    long pairs = 0;
    for (Person person : shown) {
      int others = model.people().size() - (model.placeOf(person.subject()) < 0 ? 0 : 1);
      pairs += (long) others * person.photos().size();
    }
    return pairs;
  }

  private void warnOfBias(Model model, List<Person> shown) {
    if (shown.stream()
        .anyMatch(person -> model.find(person.subject()).filter(Entry::shapedSpace).isPresent())) {
      terminal()
          .note(
              "Warning: the feature space was fitted on people among these probes, and may tell"
                  + " them apart better than strangers. Probes of other people are the safer guide.");
    }
  }
}
