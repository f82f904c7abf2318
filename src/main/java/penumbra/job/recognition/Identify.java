package penumbra.job.recognition;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.face.Framing;
import penumbra.job.Destination;
import penumbra.job.Embeddings;
import penumbra.job.FramingDecision;
import penumbra.job.JobContext;
import penumbra.job.MethodChoice;
import penumbra.model.Model;
import penumbra.recipe.Recipe;
import penumbra.report.html.Page;
import penumbra.report.output.CandidateTable;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.OwnColumns;
import penumbra.report.output.RunRecord;
import penumbra.search.Calibration;
import penumbra.search.ChunkResult;
import penumbra.search.Decisions;
import penumbra.search.Query;
import penumbra.search.Thresholds;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Person;
import penumbra.source.Sample;
import penumbra.source.Unused;
import penumbra.spark.CandidateFiles;
import penumbra.spark.Engine;
import penumbra.spark.Fitting;
import penumbra.spark.Gallery;
import penumbra.spark.GalleryLayout;
import penumbra.spark.PhotoReading;
import penumbra.spark.Rdd;
import penumbra.spark.Search;

/**
 * Finds each probe's most alike people, in a model or in a gallery that is enrolled for this search
 * only.
 *
 * @param given what the caller asks of a match, beside or in place of the model's threshold
 */
public record Identify(
    MethodChoice method, int top, boolean allFaces, boolean exhaustive, Thresholds given) {
  /** Of a search whose candidates were written to a file. */
  public record Result(
      int people,
      int probes,
      Thresholds thresholds,
      Decisions decisions,
      String file,
      Optional<String> page) {}

  /** Where the candidates go. */
  public record Output(Destination folder, CandidateFiles format, @Nullable ByEye byEye) {
    OutputFolder claim(JobContext context) throws IOException {
      return folder.claim(
          context,
          byEye == null
              ? List.of(RunRecord.INPUTS, format.file)
              : List.of(RunRecord.INPUTS, format.file, Page.FILE));
    }
  }

  public Identify {
    Query.checkedTop(top);
  }

  public Result inModel(JobContext context, String model, String probes, Output out)
      throws IOException {
    Model first = open(context, model);
    Listing searched = context.listFor(first, probes);
    Framing framing = context.framing().ofModel(first, searched.samples(), probes);
    List<Sample> pictures = out.byEye == null ? List.of() : out.byEye.pictures(context, first);
    out.folder.requireOutside(context.storage(), model);
    try (OutputFolder output = out.claim(context);
        Engine engine = context.start()) {
      Result result =
          SearchRun.onOneVersion(
              context,
              first,
              output,
              version -> {
                Thresholds thresholds = thresholds(context, version);
                Gallery stored =
                    context
                        .record()
                        .timed("load", () -> Gallery.stored(engine, version, version.people()));
                PhotoReading photos = context.inputs().photos(engine, framing);
                return search(
                    context, photos, stored, thresholds, searched.samples(), pictures, out, output);
              });
      return finish(
          context,
          output,
          result,
          Accounting.of(List.of(searched), result.decisions.failures()),
          List.of());
    }
  }

  public Result inGallery(JobContext context, String gallery, String probes, Output out)
      throws IOException {
    Listing enrolled = context.list(gallery);
    Recipe recipe = method.recipe(context, enrolled);
    given.requireSupportedBy(recipe);
    if (out.byEye != null) {
      Embeddings.requireImages(enrolled.samples(), "--thumbnails");
    }
    List<Person> people = enrolled.people();
    Listing listed = context.list(probes);
    Listing searched =
        listed.with(
            context
                .inputs()
                .options()
                .ids()
                .against(
                    listed.samples(),
                    people.stream().map(Person::subject).toList(),
                    "the gallery"));
    FramingDecision decision = context.framing();
    Framing framing =
        decision.forProbes(
            decision.ofGallery(enrolled.samples(), List.of(recipe)),
            enrolled.samples(),
            searched.samples(),
            probes);
    try (OutputFolder output = out.claim(context);
        Engine engine = context.start()) {
      PhotoReading photos = context.inputs().photos(engine, framing);
      GalleryLayout.Enrolled trained =
          context
              .record()
              .timed(
                  "enroll",
                  () ->
                      GalleryLayout.enroll(
                          photos,
                          Fitting.fit(photos, recipe, people, method.seedOrDefault()),
                          people));
      Result result =
          search(
              context,
              photos,
              trained.gallery(),
              given,
              searched.samples(),
              enrolled.samples(),
              out,
              output);
      context.recordMethod(recipe.name(), recipe.toString(), method.seedOrDefault(), result.people);
      context.record().put("notEnrolled", trained.summary().lost());
      List<Unused> failures =
          Stream.concat(trained.summary().failures().stream(), result.decisions.failures().stream())
              .toList();
      return finish(
          context,
          output,
          result,
          Accounting.of(List.of(enrolled, searched), failures),
          trained.summary().lost());
    }
  }

  /** For probes that stay on the executors. Starts no job. */
  public LazyOutcomes lazily(JobContext context, String model, Rdd<Sample> probes) {
    Model version = open(context, model);
    Thresholds thresholds = thresholds(context, version);
    Engine engine = context.start();
    Search<Void> search =
        new Search<>(
            context.inputs().photos(engine, context.framing().ofModel(version, List.of(), "")),
            Gallery.stored(engine, version, version.people()),
            query(thresholds));
    return new LazyOutcomes(
        thresholds,
        search.lazily(context.speltFor(version, engine, probes)).map(ChunkResult::outcomes));
  }

  private Model open(JobContext context, String folder) {
    Model model = context.open(folder);
    method.requireThatOf(model);
    given.requireSupportedBy(model.pipeline().recipe());
    return model;
  }

  private Query<Void> query(Thresholds thresholds) {
    Query<Void> query = Query.candidates(top, exhaustive, thresholds);
    return allFaces ? query.with(Query.Purpose.ALL_FACES) : query;
  }

  private Thresholds thresholds(JobContext context, Model model) {
    return given.or(model.threshold(Calibration.Use.IDENTIFICATION), context::note);
  }

  private Result search(
      JobContext context,
      PhotoReading photos,
      Gallery gallery,
      Thresholds thresholds,
      List<Sample> probes,
      List<Sample> pictures,
      Output out,
      OutputFolder output)
      throws IOException {
    CandidateTable table =
        new CandidateTable(thresholds, top, List.of(), OwnColumns.of(probes.stream()));
    Search<Void> search = new Search<>(photos, gallery, query(thresholds));
    Decisions decisions =
        context
            .record()
            .timed(
                "score",
                () ->
                    out.format.write(
                        photos.engine(), search, probes, table, out.byEye != null, output));
    if (decisions.isAllUnreadable(probes.size())) {
      throw new InputException(
          "No probe could be read. " + Accounting.example(decisions.failures()));
    }
    String page =
        out.byEye == null
            ? null
            : ByEye.write(
                context,
                photos,
                output,
                "Identification",
                decisions,
                probes,
                query(thresholds).faces(),
                pictures);
    return new Result(
        gallery.people(),
        probes.size(),
        thresholds,
        decisions,
        output.show(out.format.file),
        Optional.ofNullable(page));
  }

  private static Result finish(
      JobContext context, OutputFolder output, Result result, Accounting files, List<String> lost)
      throws IOException {
    context.review(files, lost);
    context.record().put("probes", result.probes);
    SearchRun.finish(context, output, result.thresholds, result.decisions, files);
    return result;
  }
}
