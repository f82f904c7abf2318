package penumbra.source.folder;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whom files show from their names alone, where that is safe. Names lack their extension. */
final class NamedFiles {
  private static final Pattern YALE =
      Pattern.compile("(subject\\d+)(?:[._].*)?|(yaleB\\d+)_P\\d\\d.*");
  private static final Pattern NUMBERED = Pattern.compile("(.*?[^ _-])[ _-]+\\(?(\\d{1,4})\\)?");
  private static final Pattern LETTERS = Pattern.compile("\\p{L}[\\p{L}\\p{M}'’., _-]++");

  private NamedFiles() {}

  /** The person of each name that has one. */
  static Map<String, String> people(Collection<String> names) {
    Map<String, String> people = beyondDoubt(names);
    addNumberedAsLfw(names, people);
    if (areAllPeople(names)) {
      names.forEach(name -> people.putIfAbsent(name, name));
    }
    return people;
  }

  /** Only the names that could hardly be anything else: Yale's, and full names. */
  static Map<String, String> beyondDoubt(Collection<String> names) {
    Map<String, String> people = new HashMap<>();
    Set<String> large = new HashSet<>();
    for (String name : names) {
      Matcher yale = YALE.matcher(name);
      Matcher numbered = NUMBERED.matcher(name);
      if (yale.matches()) {
        people.put(name, yale.group(yale.group(1) == null ? 2 : 1));
      } else if (NameKind.isFullName(name)) {
        people.put(name, name);
      } else if (numbered.matches() && NameKind.isFullName(numbered.group(1))) {
        people.put(name, numbered.group(1));
        if (Integer.parseInt(numbered.group(2)) >= 1000) {
          large.add(name);
        }
      }
    }
    // In Acme_Corp_1040 the number is the person.
    people.keySet().removeAll(large);
    return hasCaptions(new HashSet<>(people.values())) ? new HashMap<>() : people;
  }

  /** Whether there are several names, all of letters that say nothing else: ann and bob, say. */
  private static boolean areAllPeople(Collection<String> names) {
    Set<String> distinct = new HashSet<>(names);
    return distinct.size() > 1
        && distinct.stream()
            .allMatch(
                name -> LETTERS.matcher(name).matches() && NameKind.of(name) == NameKind.OTHER)
        && !hasCaptions(distinct)
        && !hasLetteredPhotos(distinct);
  }

  /**
   * LFW counts each person's photos from 0001. Cameras and staff lists number their files alike,
   * but they count on through all of them.
   */
  private static void addNumberedAsLfw(Collection<String> names, Map<String, String> people) {
    Map<String, String> found = new HashMap<>();
    Set<String> numbers = new HashSet<>();
    for (String name : names) {
      Matcher numbered = NUMBERED.matcher(name);
      if (numbered.matches()
          && name.equals(numbered.group(1) + "_" + numbered.group(2))
          && numbered.group(2).matches("0\\d{3}")
          && NameKind.of(numbered.group(1)) == NameKind.OTHER) {
        found.put(name, numbered.group(1));
        numbers.add(numbered.group(2));
      }
    }
    boolean restarts = numbers.size() < found.size();
    if (restarts || new HashSet<>(found.values()).size() == found.size()) {
      found.forEach(people::putIfAbsent);
    }
  }

  /** Ann Lee beside Ann Lee Smiling, or ann_front beside ann_side, is one person with captions. */
  private static boolean hasCaptions(Set<String> names) {
    Set<String> starts = new HashSet<>();
    names.forEach(name -> starts.add(String.join(" ", NameKind.words(name))));
    int captioned = 0;
    for (String name : names) {
      List<String> words = NameKind.words(name);
      if (words.size() > 1 && !YALE.matcher(name + "_P00").matches()) {
        String start = String.join(" ", words.subList(0, words.size() - 1));
        boolean common = NameKind.isCommonWord(words.get(words.size() - 1));
        boolean surname = words.size() == 2 && NameKind.isFullName(name);
        captioned += !surname && (common || starts.contains(start)) ? 1 : 0;
        captioned += surname && common && !starts.add(start + "/") ? 1 : 0;
      }
    }
    // Among thousands there is a real Ann Lee Smith beside an Ann Lee.
    return captioned * 50 > names.size();
  }

  /** Such as ann_a and ann_b. */
  private static boolean hasLetteredPhotos(Set<String> names) {
    Set<String> starts = new TreeSet<>();
    return names.stream()
        .filter(name -> name.matches(".*[ _-]\\p{L}"))
        .anyMatch(name -> !starts.add(name.substring(0, name.length() - 1)));
  }
}
