package penumbra.job;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.model.Model;
import penumbra.model.Spellings;
import penumbra.source.IdMatching;
import penumbra.source.Sample;
import penumbra.source.SubjectId;

/** Matches ids with a model's, one sample at a time, so that an executor can do it too. */
final class EnrolledIds implements Serializable {
  private static final long serialVersionUID = 1;

  private final IdMatching matching;
  private final Spellings spellings;
  private final Set<String> enrolled;
  private transient @Nullable Map<String, List<String>> byLooseForm;

  EnrolledIds(Model model, IdMatching matching) {
    this.matching = matching;
    spellings = Spellings.of(model);
    enrolled =
        model.people().stream()
            .map(person -> SubjectId.normalise(person.subject()))
            .collect(Collectors.toSet());
  }

  /** Those that the model has more than once. */
  List<String> doubled() {
    return spellings.doubled();
  }

  /** The sample, labelled as the model spells its person. Refuses an ambiguous id. */
  Sample respelt(Sample sample) {
    String id = sample.label().subject();
    return spellings.respelt(
        id == null || enrolled.contains(id)
            ? sample
            : matching.against(List.of(sample), resembling(id), "the model").get(0));
  }

  private List<String> resembling(String id) {
    return index().getOrDefault(IdMatching.loose(id), List.of());
  }

  /** Most runs meet no unknown id, and are spared it. */
  private synchronized Map<String, List<String>> index() {
    if (byLooseForm == null) {
      byLooseForm = enrolled.stream().collect(Collectors.groupingBy(IdMatching::loose));
    }
    return byLooseForm;
  }
}
