package penumbra.job;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
  private transient @Nullable Map<Integer, List<String>> byLooseHash;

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
        id == null || matching == IdMatching.EXACT || enrolled.contains(id)
            ? sample
            : matching.against(List.of(sample), resembling(id), "the model").get(0));
  }

  /** Perhaps with a few others, which the matching tells apart. */
  private List<String> resembling(String id) {
    return index().getOrDefault(looseHash(id), List.of());
  }

  /** Most runs meet no unknown id, and are spared it. Hashes keep it small in a large model. */
  private synchronized Map<Integer, List<String>> index() {
    if (byLooseHash == null) {
      byLooseHash =
          enrolled.stream()
              .collect(
                  Collectors.toMap(
                      EnrolledIds::looseHash,
                      List::of,
                      (some, more) -> Stream.concat(some.stream(), more.stream()).toList()));
    }
    return byLooseHash;
  }

  private static int looseHash(String id) {
    return IdMatching.loose(id).hashCode();
  }
}
