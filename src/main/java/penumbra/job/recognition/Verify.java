package penumbra.job.recognition;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.face.Face;
import penumbra.face.Framing;
import penumbra.job.Destination;
import penumbra.job.JobContext;
import penumbra.model.Model;
import penumbra.report.html.Page;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.OwnColumns;
import penumbra.report.output.RunRecord;
import penumbra.report.output.VerdictTable;
import penumbra.search.Calibration;
import penumbra.search.Decisions;
import penumbra.search.Outcome;
import penumbra.search.Thresholds;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Sample;
import penumbra.source.Unused;
import penumbra.spark.Engine;
import penumbra.spark.PhotoReading;
import penumbra.spark.Rdd;
import penumbra.spark.Verification;

/**
 * Checks whether each image shows the person it claims to.
 *
 * @param given what the caller asks of a match, in place of the model's threshold
 */
public record Verify(String model, Thresholds given) {
  public record Result(
      int claims, Thresholds thresholds, Decisions decisions, String file, Optional<String> page) {}

  public Result run(JobContext context, String pairs, Destination out, @Nullable ByEye byEye)
      throws IOException {
    Model first = context.open(model);
    Listing listing = context.listFor(first, pairs);
    List<Sample> claims = listing.samples();
    if (claims.stream().allMatch(sample -> sample.label().subject() == null)) {
      throw new InputException(
          "'" + pairs + "' holds no claims. Give a list with the columns path,subject_id.");
    }
    Framing framing = context.framing().ofModel(first, claims, pairs);
    List<Sample> pictures = byEye == null ? List.of() : byEye.pictures(context, first);
    out.requireOutside(context.storage(), model);
    try (OutputFolder output =
            out.claim(
                context,
                byEye == null
                    ? List.of(RunRecord.INPUTS, VerdictTable.CSV)
                    : List.of(RunRecord.INPUTS, VerdictTable.CSV, Page.FILE));
        Engine engine = context.start()) {
      Result result =
          SearchRun.onOneVersion(
              context,
              first,
              output,
              version -> {
                Thresholds thresholds = thresholds(context, version);
                PhotoReading photos = context.inputs().photos(engine, framing);
                Verification verification = verification(photos, version, thresholds);
                List<Outcome> outcomes =
                    context.record().timed("score", () -> verification.run(claims));
                new VerdictTable(thresholds, OwnColumns.of(claims.stream()))
                    .write(outcomes, output.create(VerdictTable.CSV));
                Decisions decisions = Decisions.of(outcomes, thresholds, byEye != null);
                String page =
                    byEye == null
                        ? null
                        : ByEye.write(
                            context,
                            photos,
                            output,
                            "Verification",
                            decisions,
                            claims,
                            Face.Wanted.LARGEST,
                            pictures);
                return new Result(
                    claims.size(),
                    thresholds,
                    decisions,
                    output.show(VerdictTable.CSV),
                    Optional.ofNullable(page));
              });
      List<Unused> failures = result.decisions.failures();
      if (result.decisions.isAllUnreadable(claims.size())) {
        throw new InputException("No pair could be scored. " + Accounting.example(failures));
      }
      Accounting files = Accounting.of(List.of(listing), failures);
      context.review(files, List.of());
      context.record().put("pairs", claims.size());
      SearchRun.finish(context, output, result.thresholds, result.decisions, files);
      return result;
    }
  }

  /** For claims that stay on the executors. Starts no job. */
  public LazyOutcomes lazily(JobContext context, Rdd<Sample> claims) {
    Model version = context.open(model);
    Thresholds thresholds = thresholds(context, version);
    Engine engine = context.start();
    PhotoReading photos =
        context.inputs().photos(engine, context.framing().ofModel(version, List.of(), ""));
    return new LazyOutcomes(
        thresholds,
        verification(photos, version, thresholds)
            .lazily(context.speltFor(version, engine, claims)));
  }

  private Thresholds thresholds(JobContext context, Model version) {
    given.requireSupportedBy(version.pipeline().recipe());
    return given.or(version.threshold(Calibration.Use.VERIFICATION), context::note);
  }

  private static Verification verification(
      PhotoReading photos, Model version, Thresholds thresholds) {
    version.checkIfSmall();
    return new Verification(photos, version, thresholds);
  }
}
