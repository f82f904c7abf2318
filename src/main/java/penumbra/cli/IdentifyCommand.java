package penumbra.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.data.Accounting;
import penumbra.data.Listing;
import penumbra.data.Person;
import penumbra.data.Sources;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.Thresholds;
import penumbra.recipe.Preset;
import penumbra.recipe.Recipe;
import penumbra.report.CandidateTable;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;
import penumbra.spark.Engine;
import penumbra.spark.Enrolment;
import penumbra.spark.Fitting;
import penumbra.spark.Identification;
import penumbra.spark.Identification.Format;
import penumbra.spark.Query;
import penumbra.spark.Search;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "identify",
    description = "Finds each probe's most alike people in a gallery.",
    footer = "  submit.sh identify --gallery staff --probes door-camera --out out/today")
final class IdentifyCommand extends Command {
  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "SRC",
      description = "People to enrol for this search only.")
  private String gallery;

  @Option(
      names = "--method",
      paramLabel = "M",
      description = "A preset or recipe for --gallery (default: " + Preset.DEFAULT + ").")
  private String method = Preset.DEFAULT;

  @Option(
      names = "--probes",
      required = true,
      paramLabel = "SRC",
      description = "The images to identify. They need no labels.")
  private String probes;

  @Mixin private OutputOptions outputOptions;

  @Option(names = "--top", paramLabel = "K", description = "Candidates a probe (default: 10).")
  private int top = 10;

  @Option(names = "--exhaustive", description = "Scores every pair in full.")
  private boolean exhaustive;

  @Option(names = "--threshold", paramLabel = "SCORE", description = "The least score of a match.")
  private @Nullable Double threshold;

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

  @Option(names = "--seed", paramLabel = "N", description = "Seeds training (default: 0).")
  private long seed;

  @Mixin private FailureOptions failures;
  @Mixin private SourceOptions sourceOptions;
  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    if (top < 1 || top > Query.MOST_CANDIDATES) {
      throw new UsageException("--top is " + top + ". Give 1 to " + Query.MOST_CANDIDATES + ".");
    }
    Recipe recipe = Recipe.parse(method);
    RunRecord record = record();
    Sources sources = sourceOptions.sources(storage());
    Listing enrolled = record.timed("list", () -> sources.list(gallery));
    Listing searched = record.timed("list", () -> sources.list(probes));
    List<Person> people = Person.group(enrolled.samples());
    CandidateTable table =
        new CandidateTable(new Thresholds(threshold, confidence), top, List.of());
    try (OutputFolder output = outputOptions.claim(storage());
        Engine engine = spark.start(this)) {
      Enrolment enrolment =
          record.timed(
              "enroll",
              () -> Enrolment.of(engine, Fitting.fit(engine, recipe, people, seed), people));
      Search<Void> search =
          new Search<>(engine, enrolment.gallery(), Query.candidates(top, exhaustive));
      Identification found =
          record.timed(
              "score",
              () -> Identification.run(engine, search, searched.samples(), table, format, output));
      if (found.failures().size() == searched.samples().size()) {
        throw new InputException("No probe could be read. " + Accounting.example(found.failures()));
      }
      Accounting inputs =
          Accounting.of(
              List.of(enrolled, searched),
              Stream.concat(enrolment.failures().stream(), found.failures().stream()).toList());
      failures.review(inputs, enrolment.lost(), terminal());
      record.put("method", recipe.name());
      record.put("recipe", recipe.toString());
      record.put("seed", seed);
      record.put("people", enrolment.gallery().people());
      record.put("notEnrolled", enrolment.lost());
      record.put("probes", searched.samples().size());
      record.write(output, inputs);
      output.finish(true);
      terminal()
          .result(
              "Searched %d people for %d probes: %s",
              enrolment.gallery().people(),
              searched.samples().size(),
              output.show(format == Format.CSV ? CandidateTable.CSV : CandidateTable.PARQUET));
      return Exit.DONE;
    }
  }
}
