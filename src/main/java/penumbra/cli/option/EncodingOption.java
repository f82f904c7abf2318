package penumbra.cli.option;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import picocli.CommandLine.Option;

/** The option of every command that reads a table of the user's. */
public final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text files, such as windows-1252 (default: UTF-8).")
  private @Nullable String name;

  public Charset charset() {
    try {
      return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "--encoding is '" + name + "'. Give a name such as windows-1252, UTF-8 or Shift_JIS.");
    }
  }
}
