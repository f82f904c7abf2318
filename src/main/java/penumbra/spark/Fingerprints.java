package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import penumbra.data.Person;
import penumbra.data.Unused;

/**
 * What a person's photos are now, by their pixels: names and times say nothing about a change.
 *
 * @param photos sorted, as in a template
 */
record Fingerprints(String subject, long[] photos, List<Unused> failures) implements Serializable {
  private static final int PHOTOS_A_TASK = 5000;

  /** Decodes everybody's photos on the executors. */
  static Map<String, Fingerprints> of(Engine engine, List<Person> people) {
    Map<String, Fingerprints> all = new HashMap<>();
    if (people.isEmpty()) {
      return all;
    }
    long count = Person.photoCount(people);
    int tasks = engine.partitionsFor(people.size(), count / PHOTOS_A_TASK);
    List<List<Person>> shares = Runs.balanced(people, tasks, person -> person.photos().size());
    Photos photos = engine.photos();
    engine.stream(
        "Comparing photos",
        Engine.map(engine.deal(shares, shares.size()), share -> read(photos, share)),
        share -> share.forEach(person -> all.put(person.subject, person)));
    return all;
  }

  /** Whether the first, sorted photos hold every one of the others. */
  static boolean include(long[] photos, long[] others) {
    return Arrays.stream(others).allMatch(photo -> Arrays.binarySearch(photos, photo) >= 0);
  }

  private static List<Fingerprints> read(Photos photos, List<Person> people) {
    List<Fingerprints> found = new ArrayList<>();
    try (Photos.Reader reader = photos.open()) {
      for (Person person : people) {
        List<Unused> failures = new ArrayList<>();
        LongStream.Builder prints = LongStream.builder();
        new ReadablePhotos(person, reader, failures)
            .forEachRemaining(image -> prints.add(image.fingerprint()));
        found.add(new Fingerprints(person.subject(), prints.build().sorted().toArray(), failures));
      }
    }
    return found;
  }
}
