package penumbra.cli.option;

import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.source.IdMatching;
import picocli.CommandLine.Option;

/** The option of every command that reads people's ids. */
public final class IdsOption {
  @Option(
      names = "--ids",
      paramLabel = "exact|loose",
      description =
          "Whether ids such as Ann and ann, or 7 and 007, are two people or one (default: refuse to guess).")
  private @Nullable String ids;

  public IdMatching matching() {
    if (ids == null) {
      return IdMatching.CHECKED;
    }
    return switch (ids) {
      case "exact" -> IdMatching.EXACT;
      case "loose" -> IdMatching.LOOSE;
      default -> throw new UsageException("--ids is '" + ids + "'. Give exact or loose.");
    };
  }
}
