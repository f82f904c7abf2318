package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.cli.option.MethodOptions;
import penumbra.cli.option.OutputOptions;
import penumbra.cli.option.PhotoOptions;
import penumbra.error.UsageException;
import penumbra.error.Wording;
import penumbra.job.recognition.ByEye;
import penumbra.job.recognition.Identify;
import penumbra.search.Decisions;
import penumbra.search.Thresholds;
import penumbra.spark.CandidateFiles;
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
      description =
          "Instead of a model, people to enrol for this search only. Beside --model, where --thumbnails finds their pictures.")
  private @Nullable String gallery;

  @Mixin private MethodOptions method;

  @Option(
      names = "--probes",
      required = true,
      paramLabel = "SRC",
      description = "The images to identify. They need no labels.")
  private String probes;

  @Mixin private OutputOptions outputOptions;

  @Option(names = "--top", paramLabel = "K", description = "Candidates a probe (default: 10).")
  private int top = 10;

  @Option(
      names = "--exhaustive",
      description = "Scores every pair in full: slower, with the same candidates.")
  private boolean exhaustive;

  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      description = "The least score of a match (default: what 'calibrate' stored in the model).")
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
  private CandidateFiles format = CandidateFiles.CSV;

  @Option(
      names = "--all-faces",
      description = "Searches every face of a photo, not only the largest.")
  private boolean allFaces;

  @Option(
      names = "--thumbnails",
      description =
          "Also writes report.html, with the most doubtful faces beside their candidates.")
  private boolean thumbnails;

  @Mixin private PhotoOptions reading;

  @Override
  public Integer call() throws IOException {
    Identify job =
        new Identify(
            method.choice(), top, allFaces, exhaustive, new Thresholds(threshold, confidence));
    Identify.Output out =
        new Identify.Output(
            outputOptions.destination(), format, thumbnails ? new ByEye(gallery) : null);
    Identify.Result result;
    if (model != null && (gallery == null || thumbnails)) {
      result = job.inModel(context(reading), model, probes, out);
    } else if (gallery != null && model == null) {
      result = job.inGallery(context(reading), gallery, probes, out);
    } else {
      throw new UsageException("Give either --model or --gallery.");
    }
    terminal()
        .result(
            "Searched %s for %s%s: %s",
            Wording.people(result.people()),
            Wording.count(result.probes(), "probe"),
            decided(result.thresholds(), result.decisions()),
            result.file());
    result.page().ifPresent(page -> terminal().result("Report: %s", page));
    return Exit.DONE;
  }

  static String decided(Thresholds thresholds, Decisions decisions) {
    List<String> counts = new ArrayList<>();
    if (thresholds.decides()) {
      counts.add(decisions.matched() + " matched, " + decisions.unknown() + " unknown");
    }
    if (decisions.noFace() > 0) {
      counts.add(decisions.noFace() + " without a face");
    }
    if (decisions.failed() > 0) {
      counts.add(decisions.failed() + " failed");
    }
    return counts.isEmpty() ? "" : " (" + String.join(", ", counts) + ")";
  }
}
