package penumbra.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Listing;
import penumbra.data.Person;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.Thresholds;
import penumbra.match.Matcher;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.recipe.Recipe;
import penumbra.report.CandidateTable;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.spark.Engine;
import penumbra.spark.Enrolment;
import penumbra.spark.Fitting;
import penumbra.spark.Gallery;
import penumbra.spark.Identification;
import penumbra.spark.Identification.Format;
import penumbra.spark.Query;
import penumbra.spark.Search;
import penumbra.spark.StoredGallery;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "identify",
    description = "Finds each probe's most alike people in a model or a gallery.",
    footer = "  submit.sh identify --model models/staff --probes door-camera --out out/today")
final class IdentifyCommand extends Command {
  @Option(names = "--model", paramLabel = "DIR", description = "A model that 'enroll' made.")
  private @Nullable String model;

  @Option(
      names = "--gallery",
      paramLabel = "SRC",
      description = "Instead of a model, people to enrol for this search only.")
  private @Nullable String gallery;

  @Mixin private MethodOptions method;

  @Option(
      names = "--probes",
      required = true,
      paramLabel = "SRC",
      description = "The images to identify. They need no labels.")
  private String probes;

  @Mixin private OutputOptions outputOptions;

  @Mixin private TopOption top;

  @Option(
      names = "--exhaustive",
      description = "Scores every pair in full: slower, with the same candidates.")
  private boolean exhaustive;

  @Mixin private ThresholdOptions threshold;

  @Option(
      names = "--min-confidence",
      paramLabel = "LAMBDA",
      description = "The least confidence of a match: the second-best distance over the best.")
  private @Nullable Double confidence;

  @Option(
      names = "--format",
      paramLabel = "csv|parquet",
      description = "Of the candidates (default: csv).")
  private Format format = Format.CSV;

  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  private record Result(int people, Thresholds thresholds, Identification found) {}

  @Override
  public Integer call() throws IOException {
    if (model != null && gallery == null) {
      searchModel(model);
    } else if (gallery != null && model == null) {
      searchGallery(gallery);
    } else {
      throw new UsageException("Give either --model or --gallery.");
    }
    return Exit.DONE;
  }

  private void searchModel(String location) throws IOException {
    Model first = record().timed("load", () -> ModelFolder.at(storage(), location).open());
    method.requireThoseOf(first);
    first.requirePeople();
    checkConfidence(first.pipeline().matcher());
    Listing searched = list(probes);
    try (OutputFolder output = outputOptions.claim(this);
        Engine engine = spark.start(this)) {
      Result result =
          new ModelRun(this, first, output)
              .read(
                  version -> {
                    Double least = threshold.forIdentification(version, terminal());
                    Gallery stored =
                        record().timed("load", () -> StoredGallery.of(engine, version));
                    return search(engine, stored, least, searched, output);
                  });
      Accounting inputs = Accounting.of(List.of(searched), result.found.failures());
      failures.review(inputs, List.of(), terminal());
      finish(result, searched, inputs, output);
    }
  }

  private void searchGallery(String source) throws IOException {
    Recipe recipe = method.recipe();
    checkConfidence(recipe.matcher());
    RunRecord record = record();
    Listing enrolled = list(source);
    Listing searched = list(probes);
    List<Person> people = Person.group(enrolled.samples());
    try (OutputFolder output = outputOptions.claim(this);
        Engine engine = spark.start(this)) {
      Enrolment enrolment =
          record.timed(
              "enroll",
              () ->
                  Enrolment.of(engine, Fitting.fit(engine, recipe, people, method.seed()), people));
      Result result = search(engine, enrolment.gallery(), threshold.given(), searched, output);
      List<Unused> failed =
          Stream.concat(enrolment.failures().stream(), result.found.failures().stream()).toList();
      Accounting inputs = Accounting.of(List.of(enrolled, searched), failed);
      failures.review(inputs, enrolment.lost(), terminal());
      record.put("method", recipe.name());
      record.put("recipe", recipe.toString());
      record.put("seed", method.seed());
      record.put("people", result.people);
      record.put("notEnrolled", enrolment.lost());
      finish(result, searched, inputs, output);
    }
  }

  private void checkConfidence(Matcher matcher) {
    if (confidence != null && !(confidence >= 1 && Double.isFinite(confidence))) {
      throw new UsageException("--min-confidence is " + confidence + ". Give 1 or more.");
    }
    if (confidence != null && matcher.distance(0).isEmpty()) {
      throw new UsageException(
          "This method has no distance, and so no confidence. Use --threshold instead.");
    }
  }

  private Listing list(String source) {
    return record().timed("list", () -> sourceOptions.sources(storage()).list(source));
  }

  private Result search(
      Engine engine,
      Gallery people,
      @Nullable Double least,
      Listing searched,
      OutputFolder output) {
    Thresholds thresholds = new Thresholds(least, confidence);
    CandidateTable table = new CandidateTable(thresholds, top.get(), List.of());
    Search<Void> search = new Search<>(engine, people, Query.candidates(top.get(), exhaustive));
    Identification found =
        record()
            .timed(
                "score",
                () ->
                    Identification.run(engine, search, searched.samples(), table, format, output));
    if (found.failures().size() == searched.samples().size()) {
      throw new InputException("No probe could be read. " + Accounting.example(found.failures()));
    }
    return new Result(people.people(), thresholds, found);
  }

  private void finish(Result result, Listing searched, Accounting inputs, OutputFolder output)
      throws IOException {
    int count = searched.samples().size();
    long matched = result.found.matched();
    boolean decided = !result.thresholds.equals(Thresholds.NONE);
    record().put("probes", count);
    if (decided) {
      record().put("thresholds", result.thresholds);
      record().put("matched", matched);
    }
    record().write(output, inputs);
    output.finish(true);
    long unknown = count - matched - result.found.failures().size();
    terminal()
        .result(
            "Searched %s for %s%s: %s",
            Wording.people(result.people),
            Wording.count(count, "probe"),
            decided ? " (" + matched + " matched, " + unknown + " unknown)" : "",
            output.show(format == Format.CSV ? CandidateTable.CSV : CandidateTable.PARQUET));
  }
}
