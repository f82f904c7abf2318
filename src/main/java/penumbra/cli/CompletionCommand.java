package penumbra.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

@CommandLine.Command(
    name = "completion",
    description = "Prints a script that completes commands and options in bash and zsh.",
    footer = "  source <(./submit.sh completion)")
final class CompletionCommand extends Command {
  @Override
  public Integer call() {
    terminal().out().print(AutoComplete.bash("submit.sh", Main.commandLine("")));
    return Exit.DONE;
  }
}
