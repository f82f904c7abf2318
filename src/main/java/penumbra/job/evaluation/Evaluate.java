package penumbra.job.evaluation;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import penumbra.eval.protocol.Condition;
import penumbra.eval.protocol.Design;
import penumbra.eval.protocol.NamedRecipe;
import penumbra.eval.protocol.PairList;
import penumbra.eval.protocol.Scoring;
import penumbra.eval.protocol.Split;
import penumbra.job.JobContext;
import penumbra.recipe.Pipeline;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.RunRecord;
import penumbra.report.output.TrialFiles;
import penumbra.search.ChunkResult;
import penumbra.search.Query;
import penumbra.search.Thresholds;
import penumbra.source.Person;
import penumbra.source.PersonPhotos;
import penumbra.spark.Engine;
import penumbra.spark.Gallery;
import penumbra.spark.GalleryLayout;
import penumbra.spark.PhotoReading;
import penumbra.spark.Rdd;
import penumbra.spark.Search;
import penumbra.spark.Training;

/**
 * Tries every method on every split under every condition, and reports the measures.
 *
 * @param methods if none, the usual one for the gallery
 */
public record Evaluate(
    Design design, List<NamedRecipe> methods, long seed, Scoring scoring, Reporting reporting) {
  private static final int WARMING_SIZE = 1000;

  public Reporting.Result run(JobContext context) throws IOException {
    return run(context, GalleryStudy.NONE);
  }

  Reporting.Result run(JobContext context, GalleryStudy study) throws IOException {
    // List, and split into gallery and probes.
    Experiment experiment = new Experiment(context, this);
    try (OutputFolder output = reporting.claim(context);
        Engine engine = context.start()) {

      try (TrialFiles files = experiment.files(output)) {
        for (NamedRecipe method : experiment.plan().methods()) {
          run(method, experiment, experiment.photos(engine, method), files, study);
        }
      }
      return Reporting.finish(context, output, study.conclude(experiment.findings(output), output));
    }
  }

  private void run(
      NamedRecipe method,
      Experiment experiment,
      PhotoReading photos,
      TrialFiles files,
      GalleryStudy study) {
    Function<List<Person>, Pipeline> fit = experiment.begin(method, photos);
    if (!scoring.hasPairs()) {
      experiment
          .record()
          .timed("warm up", () -> warmUp(photos, fit, experiment.plan().splits().get(0)));
    }
    for (Split split : experiment.plan().splits()) {
      long start = System.nanoTime();
      List<Person> people = Person.group(split.gallery());
      Pipeline pipeline = fit.apply(people);
      PairList pairs = split.pairs();
      if (pairs != null) {
        for (Condition condition : experiment.plan().conditions()) {
          long begun = System.nanoTime();
          PairTrial scored = PairTrial.of(pairs.under(condition, seed), photos, pipeline);
          experiment.measure(
              method, split, condition, scored, RunRecord.secondsSince(begun), files);
        }
        continue;
      }
      GalleryLayout layout = GalleryLayout.of(photos, pipeline, people);
      Training training = new Training(photos, pipeline);
      // Decode and relight each person's photos, train their dictionary, and broadcast them all.
      Rdd<PersonPhotos<Pipeline.Samples>> relit = training.relight(layout.shares());
      Rdd<Training.Trained> trained = training.train(relit);
      GalleryLayout.Enrolled enrolled =
          experiment.record().timed("enroll", () -> layout.broadcastOrShard(trained));
      double seconds = RunRecord.secondsSince(start);
      try (Gallery gallery = enrolled.gallery()) {
        for (Condition condition : experiment.plan().conditions()) {
          try (TrialTally tally =
              experiment.tally(method, split, condition, enrolled.summary(), files)) {
            // Score each chunk of probes on an executor, and aggregate on the driver.
            new Search<>(photos, gallery, tally.query())
                .run(tally.probes(), tally.digest(), tally::add);
            experiment.measure(method, split, condition, tally.trial(seconds));
          }
        }
        study.examine(experiment.plan(), method, split, photos, gallery);
      }
    }
  }

  /** Or the smallest gallery would seem the slowest. Returns how many people it enrolled. */
  private int warmUp(PhotoReading photos, Function<List<Person>, Pipeline> fit, Split split) {
    List<Person> people = Person.group(split.gallery()).stream().limit(WARMING_SIZE).toList();
    try (Gallery gallery = GalleryLayout.enroll(photos, fit.apply(people), people).gallery()) {
      new Search<>(photos, gallery, Query.candidates(1, scoring != Scoring.SEARCH, Thresholds.NONE))
          .run(
              split.probes().stream().limit(WARMING_SIZE).toList(),
              ChunkResult::index,
              chunk -> {});
      return gallery.people();
    }
  }
}
