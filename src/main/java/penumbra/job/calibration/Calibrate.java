package penumbra.job.calibration;

import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.error.Wording;
import penumbra.eval.measure.Distribution;
import penumbra.eval.measure.Interval;
import penumbra.eval.measure.Resampling;
import penumbra.face.Framing;
import penumbra.job.JobContext;
import penumbra.match.Candidate;
import penumbra.model.Change;
import penumbra.model.Entry;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.search.Calibration;
import penumbra.search.StoredThreshold;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Person;
import penumbra.spark.Engine;
import penumbra.spark.PhotoReading;

/**
 * Stores the thresholds at which a score is a match, from labelled probes of enrolled people,
 * strangers or both. With neither rate given it sets both.
 *
 * @param fpir the share of strangers that a search may match with somebody
 * @param fmr the share of false claims that may be accepted
 */
public record Calibrate(String model, String probes, @Nullable Double fpir, @Nullable Double fmr) {
  private static final double USUAL_FPIR = 0.01;
  private static final double USUAL_FMR = 0.001;

  /** How often something went wrong among the probes, with an interval from resampling people. */
  public record Errors(long count, long trials, Optional<Interval> interval) {
    static Errors of(List<Candidate> scores, DoublePredicate isError) {
      return new Errors(
          scores.stream().filter(trial -> isError.test(trial.score())).count(),
          scores.size(),
          scores.isEmpty()
              ? Optional.empty()
              : Resampling.share(
                      scores.stream().map(Candidate::subject).toList(),
                      i -> isError.test(scores.get(i).score()))
                  .interval());
    }

    public double rate() {
      return (double) count / trials;
    }
  }

  /** One threshold that was stored. */
  public record Result(
      Calibration.Use use, Calibration threshold, Errors falseAccepts, Errors misses) {}

  public List<Result> run(JobContext context) {
    List<WantedRate> wanted = wanted();
    ModelFolder.at(context.storage(), model).settle();
    Model base = context.open(model);
    Listing listing = context.listFor(base, probes);
    List<Person> shown = listing.people();
    long searches =
        Person.photoCount(
            shown.stream().filter(person -> isSearchedAsStranger(base, person.subject())).toList());
    for (WantedRate rate : wanted) {
      if (searches == 0 && rate.use() == Calibration.Use.IDENTIFICATION) {
        throw refusal(
            "so few people cannot stand in for strangers. Add photos of people who are not enrolled");
      }
      rate.requireSupport(
          rate.use() == Calibration.Use.IDENTIFICATION ? searches : impostorPairs(base, shown));
    }
    if (shown.stream()
        .anyMatch(person -> base.find(person.subject()).filter(Entry::shapedSpace).isPresent())) {
      context.note(
          "Warning: the feature space was fitted on people among these probes, and may tell"
              + " them apart better than strangers. Probes of other people are the safer guide.");
    }

    Framing framing = context.framing().ofModel(base, listing.samples(), probes);
    try (Engine engine = context.start()) {
      PhotoReading photos = context.inputs().photos(engine, framing);
      return Change.apply(
          base,
          change -> {
            CalibrationScores scores = CalibrationScores.of(photos, base, listing.samples());
            Accounting files = Accounting.of(List.of(listing), scores.failures());
            files.requireUsable(probes);
            context.review(files, List.of());
            new LabelCheck(base, scores.leads())
                .pairedOff()
                .ifPresent(pair -> {
                  throw refusal(
                      "its strangers pair off one to one with enrolled people who have no probes, as %s. If they are the same people, give them one id each. If not, add probes of the enrolled under their own ids"
                          .formatted(pair));
                });
            List<Result> results =
                wanted.stream().map(rate -> threshold(rate, base, scores, context)).toList();

            results.forEach(result -> change.setThreshold(result.use, result.threshold));
            change.commit(context.runner(engine));
            return results;
          });
    }
  }

  private List<WantedRate> wanted() {
    if (fpir == null && fmr == null) {
      return new Calibrate(model, probes, USUAL_FPIR, USUAL_FMR).wanted();
    }
    return Stream.concat(
            Stream.ofNullable(fpir)
                .map(rate -> new WantedRate(Calibration.Use.IDENTIFICATION, rate)),
            Stream.ofNullable(fmr).map(rate -> new WantedRate(Calibration.Use.VERIFICATION, rate)))
        .toList();
  }

  /** With one of a handful left out, too few rivals remain to score as a stranger's would. */
  private static boolean isSearchedAsStranger(Model model, String subject) {
    return model.placeOf(subject) < 0
        || model.people().size() >= StoredThreshold.FEWEST_PEOPLE
        || model.pipeline().recipe().cohort().isEmpty();
  }

  private Result threshold(
      WantedRate wanted, Model base, CalibrationScores scores, JobContext context) {
    boolean searches = wanted.use() == Calibration.Use.IDENTIFICATION;
    List<Candidate> nonMated =
        scores.nonMated().stream()
            .filter(search -> isSearchedAsStranger(base, search.subject()))
            .toList();
    Distribution impostors =
        searches
            ? Distribution.of(nonMated.stream().mapToDouble(Candidate::score).toArray())
            : scores.impostors().distribution();
    wanted.requireSupport(impostors.count());
    double least = impostors.thresholdAt(wanted.rate()).orElseThrow();

    new LabelCheck(base, scores.leads())
        .settingThreshold(least, impostors.countAccepted(least))
        .ifPresent(pair ->
            context.note(
                "Warning: %s as a person's own photos do, which raises the %s threshold. If they are one person, give them one id and calibrate again."
                    .formatted(pair, wanted.use().ratio)));
    Errors accepted =
        searches
            ? Errors.of(nonMated, score -> score >= least)
            : new Errors(impostors.countAccepted(least), impostors.count(), Optional.empty());
    Errors missed =
        Errors.of(searches ? scores.identified() : scores.genuine(), score -> score < least);
    // With wrong labels the two rates differ by chance alone.
    double chance = Math.min(2 * accepted.rate(), (1 + accepted.rate()) / 2);
    if (missed.trials > 0 && (missed.count == missed.trials || 1 - missed.rate() < chance)) {
      throw refusal(
          "at an %s of %s, %d of %d %s would be missed, so enrolled people would pass hardly more often than strangers. Check that the probes are labelled and cropped as the gallery was, or use another method or a higher rate"
              .formatted(
                  wanted.use().falseAccepts,
                  Wording.rate(wanted.rate()),
                  missed.count,
                  missed.trials,
                  wanted.use().genuineTrials));
    }
    return new Result(
        wanted.use(),
        new Calibration(
            least,
            wanted.rate(),
            impostors.count(),
            base.people().size(),
            base.photoCounts().getMin(),
            0),
        accepted,
        missed);
  }

  private InputException refusal(String causeAndFix) {
    return new InputException(
        "Cannot calibrate on '" + probes + "': " + causeAndFix + ". Nothing was stored.");
  }

  private static long impostorPairs(Model model, List<Person> shown) {
    long pairs = 0;
    for (Person person : shown) {
      int others = model.people().size() - (model.placeOf(person.subject()) < 0 ? 0 : 1);
      pairs += (long) others * person.photos().size();
    }
    return pairs;
  }
}
