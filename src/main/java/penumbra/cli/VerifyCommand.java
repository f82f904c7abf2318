package penumbra.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import penumbra.cli.option.OutputOptions;
import penumbra.cli.option.PhotoOptions;
import penumbra.error.Wording;
import penumbra.job.ByEye;
import penumbra.job.Verify;
import penumbra.search.Thresholds;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "verify",
    description = "Checks whether each image shows the person it claims to.",
    footer = "  submit.sh verify --model models/staff --pairs badges.csv --out out/badges")
final class VerifyCommand extends Command {

  @Option(names = "--model", required = true, paramLabel = "DIR", description = "The model.")
  private String location;

  @Option(
      names = "--pairs",
      required = true,
      paramLabel = "FILE",
      description = "A list of path,subject_id, where the id is the claim.")
  private String pairs;

  @Mixin private OutputOptions outputOptions;

  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      description = "The least score of a match (default: what 'calibrate' stored in the model).")
  private @Nullable Double threshold;

  @Option(
      names = "--gallery",
      paramLabel = "SRC",
      description = "Where --thumbnails finds the enrolled people's pictures.")
  private @Nullable String gallery;

  @Option(
      names = "--thumbnails",
      description =
          "Also writes report.html, with the most doubtful faces beside their candidates.")
  private boolean thumbnails;

  @Mixin private PhotoOptions reading;

  @Override
  public Integer call() throws IOException {
    Verify.Result result =
        new Verify(location, new Thresholds(threshold, null))
            .run(
                context(reading),
                pairs,
                outputOptions.destination(),
                thumbnails ? new ByEye(gallery) : null);
    terminal()
        .result(
            "Checked %s%s: %s",
            Wording.count(result.claims(), "claim"),
            IdentifyCommand.decided(result.thresholds(), result.decisions()),
            result.file());
    result.page().ifPresent(page -> terminal().result("Report: %s", page));
    return Exit.DONE;
  }
}
