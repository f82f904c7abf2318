package penumbra.cli;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import penumbra.error.InputException;
import penumbra.error.Names;
import penumbra.model.Change;
import penumbra.model.Crew;
import penumbra.model.Entry;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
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
    Model model = ModelFolder.at(storage(), location).open();
    List<Entry> gone = Change.apply(model, this::remove);
    List<String> seen = gone.stream().filter(Entry::shapedSpace).map(Entry::subject).toList();
    if (!seen.isEmpty()) {
      terminal()
          .note(
              "Warning: the frozen feature space in '%s' was fitted on photos of %s, and keeps a"
                  + " trace of them. To be rid of it, enrol the others into a new folder.",
              String.valueOf(model.commit().method().space()), Names.some(seen));
    }
    terminal()
        .result(
            "Removed %s. The model has %s: %s",
            Wording.people(Set.copyOf(subjects).size()),
            Wording.people(model.people().size() - gone.size()),
            model.directory().show());
    return Exit.DONE;
  }

  private List<Entry> remove(Change change) {
    Model model = change.base();
    Set<String> unknown = new LinkedHashSet<>(subjects);
    unknown.removeIf(id -> model.placeOf(id) >= 0);
    if (!unknown.isEmpty()) {
      // Any commit erases those whom only an unfinished run has trained.
      change.leftovers(Crew.ALONE).stream()
          .flatMap(index -> index.people().stream())
          .forEach(person -> unknown.remove(person.subject()));
    }
    if (!unknown.isEmpty()) {
      throw new InputException(
          "Not enrolled in '"
              + model.directory().show()
              + "': "
              + Names.some(List.copyOf(unknown))
              + ". Nobody was removed. 'inspect --json' lists the ids."
              + (change.followsUnfinishedWork()
                  ? " An unfinished run has left files that may hold them: the next change to the model erases those."
                  : ""));
    }
    List<Entry> gone = subjects.stream().distinct().flatMap(id -> model.find(id).stream()).toList();
    gone.forEach(change::remove);
    change.commit(new CrewOnDemand(spark, this));
    return gone;
  }
}
