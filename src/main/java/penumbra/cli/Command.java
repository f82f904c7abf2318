package penumbra.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import penumbra.cli.option.ReadingOptions;
import penumbra.cli.option.SparkOptions;
import penumbra.cli.terminal.Terminal;
import penumbra.job.FaceChoice;
import penumbra.job.Inputs;
import penumbra.job.JobContext;
import penumbra.job.evaluation.Reporting;
import penumbra.report.html.Findings;
import penumbra.report.html.ForecastTable;
import penumbra.report.html.Headline;
import penumbra.report.output.RunRecord;
import penumbra.source.Listing;
import penumbra.source.ReadOptions;
import penumbra.source.Sources;
import penumbra.spark.Engine;
import penumbra.storage.Storage;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What all commands share. A command's class is its name followed by {@code Command}. It parses,
 * runs a job, and prints.
 */
@CommandLine.Command(
    sortOptions = false,
    sortSynopsis = false,
    footerHeading = "%nExample:%n",
    usageHelpWidth = 100)
abstract class Command implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  @SuppressWarnings("UnusedVariable")
  private boolean help;

  private @Nullable Storage storage;
  private @Nullable RunRecord record;

  /** Does the command's work, and returns one of {@link Exit}'s codes. */
  @Override
  public abstract Integer call() throws IOException;

  Terminal terminal() {
    return new Terminal(spec.commandLine().getOut(), spec.commandLine().getErr());
  }

  Storage storage() {
    if (storage == null) {
      storage = Engine.configuredStorage();
    }
    return storage;
  }

  /** Its clock starts with the first call. */
  RunRecord record() {
    if (record == null) {
      record = new RunRecord(spec.root().commandLine().getParseResult().originalArgs());
    }
    return record;
  }

  /** For a job that reads no source. */
  JobContext context(SparkOptions spark) {
    return context(
        source -> new Sources(storage()).list(source), ReadOptions.NONE, 1, FaceChoice.AUTO, spark);
  }

  JobContext context(ReadingOptions reading) {
    return context(reading, Sources::list);
  }

  JobContext context(ReadingOptions reading, BiFunction<Sources, String, Listing> lister) {
    Sources sources = reading.sources.sources(storage());
    return context(
        source -> lister.apply(sources, source),
        sources.options(),
        reading.mostFailed,
        reading.faces(),
        reading.spark);
  }

  private JobContext context(
      Function<String, Listing> lister,
      ReadOptions options,
      double mostFailed,
      FaceChoice faces,
      SparkOptions spark) {
    Inputs inputs = Inputs.ofFiles(storage(), lister, options, mostFailed);
    return new JobContext(
        storage(),
        inputs,
        faces,
        record(),
        note -> terminal().note("%s", note),
        () -> spark.start(spec.name(), storage(), terminal(), record()));
  }

  /** Prints what a run measured, and returns its exit code. */
  int conclude(Reporting.Result result) {
    Findings findings = result.findings();
    Headline headline = new Headline(findings);
    terminal().table(headline.header(), headline.rows());
    if (!findings.forecast().ahead().isEmpty()) {
      ForecastTable forecast = new ForecastTable(findings.forecast().ahead());
      terminal().result("");
      terminal().table(forecast.header(), forecast.rows());
      terminal().result("Each forecast has a band, wide if the probes are few: see the report.");
    }
    terminal().result("Report: %s", result.report());
    findings.checks().stream()
        .filter(check -> !check.passed())
        .forEach(check -> terminal().note("Gate failed: %s.", check.sentence()));
    return findings.passed() ? Exit.DONE : Exit.GATE_FAILED;
  }

  String name() {
    return spec.name();
  }
}
