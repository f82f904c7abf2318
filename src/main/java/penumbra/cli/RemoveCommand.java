package penumbra.cli;

import java.util.List;
import penumbra.cli.option.SparkOptions;
import penumbra.error.Wording;
import penumbra.job.enrolment.Remove;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "remove",
    description = "Erases people: neither their templates nor their ids stay in any file.",
    footer = "  submit.sh remove --model models/staff --subject ann bob")
final class RemoveCommand extends Command {
  @Option(names = "--model", required = true, paramLabel = "DIR", description = "The model.")
  private String location;

  @Option(
      names = "--subject",
      required = true,
      arity = "1..*",
      paramLabel = "ID",
      description = "Who to erase. If any id is unknown, nobody is.")
  private List<String> subjects;

  @Mixin private SparkOptions spark;

  @Override
  public Integer call() {
    Remove.Result result = new Remove(location, subjects).run(context(spark));
    terminal()
        .result(
            "Removed %s. The model has %s: %s",
            Wording.people(result.removed()), Wording.people(result.people()), result.folder());
    terminal().note("Remove their photos from your gallery too, or enrolling it brings them back.");
    return Exit.DONE;
  }
}
