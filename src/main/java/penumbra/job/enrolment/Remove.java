package penumbra.job.enrolment;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import penumbra.error.InputException;
import penumbra.error.Names;
import penumbra.job.JobContext;
import penumbra.model.Change;
import penumbra.model.Entry;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.model.Spellings;
import penumbra.model.TaskRunner;
import penumbra.source.SubjectId;

/** Erases people from a model. If any id is unknown, nobody is erased. */
public record Remove(String model, List<String> subjects) {
  /** How many were erased, and how many the model has now. */
  public record Result(int removed, int people, String folder) {}

  public Result run(JobContext context) {
    Model base = ModelFolder.at(context.storage(), model).settle().open();
    Set<String> ids =
        subjects.stream()
            .map(SubjectId::normalise)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    Spellings spellings = Spellings.of(base);
    List<Entry> gone =
        ids.stream()
            .flatMap(id -> spellings.all(id).stream())
            .flatMap(id -> base.find(id).stream())
            .toList();
    Change.apply(
        base,
        change -> {
          requireKnown(change, ids, gone);
          gone.forEach(change::remove);
          return change.commit(context.runner(null));
        });
    Enroll.warnOfThresholds(context, base);
    List<String> seen = gone.stream().filter(Entry::shapedSpace).map(Entry::subject).toList();
    if (!seen.isEmpty()) {
      context.note(
          "Warning: the frozen feature space in '%s' was fitted on photos of %s, and keeps a trace of them. To be rid of it, enrol the others into a new folder."
              .formatted(base.commit().method().space(), Names.some(seen)));
    }
    return new Result(ids.size(), base.people().size() - gone.size(), base.directory().show());
  }

  private static void requireKnown(Change change, Set<String> ids, List<Entry> enrolled) {
    Set<String> unknown = new LinkedHashSet<>(ids);
    enrolled.forEach(person -> unknown.remove(SubjectId.normalise(person.subject())));
    if (!unknown.isEmpty()) {
      // Any commit erases those whom only an unfinished run has trained.
      change.leftovers(TaskRunner.LOCAL).stream()
          .flatMap(index -> index.people().stream())
          .forEach(person -> unknown.remove(SubjectId.normalise(person.subject())));
    }
    if (!unknown.isEmpty()) {
      throw new InputException(
          "Not enrolled in '%s': %s. Nobody was removed. 'inspect --json' lists the ids.%s"
              .formatted(
                  change.base().directory().show(),
                  Names.some(List.copyOf(unknown)),
                  change.followsUnfinishedWork()
                      ? " An unfinished run has left files that may hold them: the next change to the model erases those."
                      : ""));
    }
  }
}
