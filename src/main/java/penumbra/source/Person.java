package penumbra.source;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import penumbra.error.InputException;

/** One person's photos, sorted by path so that the order of a list changes nothing. */
public record Person(String subject, List<Sample> photos) implements Serializable {
  public Person {
    photos = photos.stream().sorted(Comparator.comparing(photo -> photo.label().path())).toList();
  }

  public static long photoCount(List<Person> people) {
    return people.stream().mapToLong(person -> person.photos().size()).sum();
  }

  /** Groups labelled samples into people, sorted by id. */
  public static List<Person> group(Iterable<Sample> samples) {
    Map<String, List<Sample>> bySubject = new TreeMap<>();
    for (Sample sample : samples) {
      String subject = sample.label().subject();
      if (subject == null) {
        throw new InputException(
            "Nothing says who '"
                + sample.label().path()
                + "' shows. Give a folder whose own subfolders are the people, or say where the id is:"
                + " in a path with --name-pattern, or in a list's column with --columns subject_id=NAME."
                + " Every row of a list needs an id, and NA without quotes is none.");
      }
      bySubject.computeIfAbsent(subject, id -> new ArrayList<>(1)).add(sample);
    }
    return bySubject.entrySet().stream()
        .map(entry -> new Person(entry.getKey(), entry.getValue()))
        .toList();
  }
}
