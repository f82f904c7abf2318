package penumbra.cli;

import java.util.List;
import penumbra.data.Accounting;
import penumbra.error.Names;
import penumbra.error.UsageException;
import picocli.CommandLine.Option;

/** How many unreadable images a run bears, and what it says of them. */
final class FailureOptions {
  private double most = 1;

  @Option(
      names = "--max-failed",
      paramLabel = "FRACTION",
      description = "Fails if a greater share of the images is unreadable (default: no limit).")
  void setMost(double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new UsageException("--max-failed is " + share + ". Give a fraction from 0 to 1.");
    }
    most = share;
  }

  void check(Accounting inputs) {
    inputs.requireFailedAtMost(most);
  }

  /**
   * Fails past the limit, and otherwise says what was left out.
   *
   * @param lost the people left with no usable image
   */
  void review(Accounting inputs, List<String> lost, Terminal terminal) {
    check(inputs);
    if (!inputs.unused().isEmpty()) {
      terminal.note(
          "Of %d files, %d were used, %d skipped and %d failed.",
          inputs.found(), inputs.used(), inputs.skipped(), inputs.failed());
    }
    if (!lost.isEmpty()) {
      terminal.note("Warning: not enrolled, having no usable image: %s", Names.some(lost));
    }
  }
}
