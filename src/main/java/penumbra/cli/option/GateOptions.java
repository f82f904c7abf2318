package penumbra.cli.option;

import org.jspecify.annotations.Nullable;
import penumbra.job.GateLimits;
import picocli.CommandLine.Option;

/** What a scheduled run must reach. Missing a gate is exit 4, with the results still written. */
public final class GateOptions {
  @Option(
      names = "--gate-rank1",
      paramLabel = "FRACTION",
      description = "Exits with 4 if any result's rank-1 is lower.")
  private @Nullable Double rank1;

  @Option(
      names = "--gate-drop",
      paramLabel = "FRACTION",
      description = "Exits with 4 if any rank-1 is more than this below that of --baseline.")
  private @Nullable Double drop;

  @Option(
      names = "--baseline",
      paramLabel = "RUN",
      converter = PathText.class,
      description = "An earlier output folder, for --gate-drop; '' while there is none yet.")
  private @Nullable String baseline;

  @Option(
      names = "--gate-failed",
      paramLabel = "FRACTION",
      description = "Exits with 4 if a greater share of the images is unreadable.")
  private @Nullable Double failed;

  public GateLimits limits() {
    return new GateLimits(rank1, drop, baseline, failed);
  }
}
