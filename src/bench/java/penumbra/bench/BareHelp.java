package penumbra.bench;

import picocli.CommandLine;

/** The least that any picocli program costs. */
@CommandLine.Command(name = "bare", mixinStandardHelpOptions = true)
public final class BareHelp {
  private BareHelp() {}

  public static void main(String[] arguments) {
    new CommandLine(new BareHelp()).execute("--help");
  }
}
