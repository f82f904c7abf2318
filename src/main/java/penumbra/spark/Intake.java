package penumbra.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import penumbra.data.Accounting;
import penumbra.data.Person;
import penumbra.data.Unused;
import penumbra.error.InputException;
import penumbra.error.Names;
import penumbra.match.JointMatcher;
import penumbra.model.Change;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.Segment;
import penumbra.model.SegmentIndex;

/**
 * Brings a gallery's people into a change of a model, training only those who need it.
 *
 * @param added how many are new
 * @param updated how many were enrolled before, from other photos
 * @param unchanged how many were enrolled before, from the same photos
 * @param resumed how many of the added and updated an interrupted run had already trained
 * @param failures the images that could not be read
 * @param lost the people with no readable image; any who were enrolled stay as they were
 */
public record Intake(
    int added, int updated, int unchanged, int resumed, List<Unused> failures, List<String> lost) {

  /**
   * Leaves the commit to the caller.
   *
   * @param people sorted by id
   * @param replace whether a person's enrolled photos may give way to others
   */
  public static Intake run(Engine engine, Change change, List<Person> people, boolean replace) {
    Model base = change.base();
    List<SegmentIndex> leftovers = change.leftovers(new ClusterCrew(engine));
    Map<String, Fingerprints> seen = Fingerprints.of(engine, known(base, leftovers, people));
    if (!replace) {
      requireNoneDiscarded(base, people, seen);
    }
    Set<String> due = new HashSet<>();
    for (Person person : people) {
      Fingerprints now = seen.get(person.subject());
      if (now == null || (now.photos().length > 0 && !isEnrolledAs(base, now))) {
        due.add(person.subject());
      }
    }
    requireRoom(engine, base, people, due);
    List<Segment> segments = adopt(leftovers, seen, due);
    SegmentTraining trained =
        SegmentTraining.run(
            engine,
            change,
            people.stream().filter(person -> due.contains(person.subject())).toList(),
            person -> shapedSpace(base, person));
    segments.addAll(trained.segments());
    List<Entry> arrived = change.add(segments);

    List<Unused> failures = new ArrayList<>(trained.failures());
    List<String> lost = new ArrayList<>(trained.lost());
    for (Person person : people) {
      Fingerprints untrained = due.contains(person.subject()) ? null : seen.get(person.subject());
      if (untrained != null) {
        failures.addAll(untrained.failures());
        if (untrained.photos().length == 0) {
          lost.add(person.subject());
        }
      }
    }
    if (lost.size() == people.size()) {
      throw Enrolment.nothingReadable(failures);
    }
    int updated = countUpdated(base, arrived, replace);
    return new Intake(
        arrived.size() - updated,
        updated,
        people.size() - arrived.size() - lost.size(),
        arrived.size() - due.size() + trained.lost().size(),
        failures,
        lost);
  }

  /** Those for whom there may be a template already. */
  private static List<Person> known(Model base, List<SegmentIndex> leftovers, List<Person> people) {
    Set<String> begun = new HashSet<>();
    leftovers.forEach(index -> index.people().forEach(person -> begun.add(person.subject())));
    return people.stream()
        .filter(person -> base.placeOf(person.subject()) >= 0 || begun.contains(person.subject()))
        .toList();
  }

  /** The leftovers in which everybody is due, from these same photos. They are then due no more. */
  private static List<Segment> adopt(
      List<SegmentIndex> leftovers, Map<String, Fingerprints> seen, Set<String> due) {
    List<Segment> adopted = new ArrayList<>();
    for (SegmentIndex index : leftovers) {
      if (index.people().stream()
          .allMatch(person -> due.contains(person.subject()) && isMadeOf(person, seen))) {
        index.people().forEach(person -> due.remove(person.subject()));
        adopted.add(index.segment());
      }
    }
    return adopted;
  }

  private static boolean isMadeOf(Entry person, Map<String, Fingerprints> seen) {
    Fingerprints now = seen.get(person.subject());
    return now != null && Arrays.equals(now.photos(), person.photos());
  }

  private static boolean isEnrolledAs(Model base, Fingerprints now) {
    return base.find(now.subject())
        .filter(old -> Arrays.equals(old.photos(), now.photos()))
        .isPresent();
  }

  private static boolean shapedSpace(Model base, Person person) {
    return base.commit().version() == 0
        ? base.pipeline().space() != null
        : base.find(person.subject()).filter(Entry::shapedSpace).isPresent();
  }

  private static void requireNoneDiscarded(
      Model base, List<Person> people, Map<String, Fingerprints> seen) {
    List<String> subjects = new ArrayList<>();
    List<Unused> failures = new ArrayList<>();
    for (Person person : people) {
      Fingerprints now = seen.get(person.subject());
      if (now != null && now.photos().length > 0 && discards(base, now.subject(), now.photos())) {
        subjects.add(now.subject());
        failures.addAll(now.failures());
      }
    }
    if (!subjects.isEmpty()) {
      throw wouldDiscard(subjects, failures);
    }
  }

  /** Checks again, since a photo can change between its comparison and its training. */
  private static int countUpdated(Model base, List<Entry> arrived, boolean replace) {
    int updated = 0;
    for (Entry person : arrived) {
      if (!replace && discards(base, person.subject(), person.photos())) {
        throw wouldDiscard(List.of(person.subject()), List.of());
      }
      updated += base.placeOf(person.subject()) >= 0 ? 1 : 0;
    }
    return updated;
  }

  private static boolean discards(Model base, String subject, long[] photos) {
    return base.find(subject)
        .filter(old -> !Fingerprints.include(photos, old.photos()))
        .isPresent();
  }

  private static InputException wouldDiscard(List<String> subjects, List<Unused> failures) {
    return new InputException(
        "Already enrolled, from photos that have changed or are not in this gallery: "
            + Names.some(subjects)
            + ". "
            + (failures.isEmpty()
                ? ""
                : "Some cannot be read. " + Accounting.example(failures) + " ")
            + "Nothing was changed. Give their earlier photos too, or use --replace to keep only"
            + " the photos given.");
  }

  /** Refuses, before any training, a model that its joint matcher could never search. */
  private static void requireRoom(Engine engine, Model base, List<Person> people, Set<String> due) {
    if (base.pipeline().matcher() instanceof JointMatcher && !due.isEmpty()) {
      List<Entry> kept =
          base.people().stream().filter(old -> !due.contains(old.subject())).toList();
      List<Person> coming = people.stream().filter(one -> due.contains(one.subject())).toList();
      long bytes = Extent.bytes(kept) + Footprint.ofGallery(base.pipeline(), coming);
      Gallery.needsShards(engine, base.pipeline(), kept.size() + coming.size(), bytes);
    }
  }
}
