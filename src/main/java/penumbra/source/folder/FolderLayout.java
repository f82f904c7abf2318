package penumbra.source.folder;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import penumbra.source.FileNames;
import penumbra.source.SubjectId;

/**
 * Finds the people in a tree of images. It looks through folders such as {@code train} or {@code
 * images} until it meets folders that can be people, or the files. Where two readings are likely it
 * gives none, since a wrong one would enrol many people as one without a sign.
 *
 * @param people by path, for the images whose person is known
 * @param how where they were read from; or, if there are none, the cause
 */
record FolderLayout(Map<String, String> people, String how) {
  /** An id such as db3f9a may hold a word by chance. */
  private static final Pattern WORDS_OR_DAY =
      Pattern.compile("[\\p{L} _-]{3,}+\\d*|\\d{4}-\\d\\d-\\d\\d");

  private static final Pattern ALSO_A_NAME =
      Pattern.compile(
          "(?i)val|dev|cam|vid|day|new|dark|light|bright|gr[ae]y|beach|happy|\\p{L}+day");

  /** An image, seen from the folder in which its path goes on at {@code start}. */
  private record Image(String path, int start) {
    boolean isInSubfolder() {
      return path.indexOf('/', start) >= 0;
    }

    String subfolder() {
      return SubjectId.normalise(path.substring(start, path.indexOf('/', start)));
    }

    Image below() {
      return isInSubfolder() ? new Image(path, path.indexOf('/', start) + 1) : this;
    }

    String name() {
      return SubjectId.normalise(FileNames.stem(path));
    }
  }

  static FolderLayout of(List<String> paths) {
    return read(paths.stream().map(path -> new Image(path, 0)).toList());
  }

  private static FolderLayout read(List<Image> images) {
    Map<String, List<Image>> folders = subfolders(images);
    if (folders.isEmpty()) {
      return byFileName(images, "the names of the files do not clearly name people");
    }
    long others = count(folders.keySet(), name -> !NameKind.of(name).mayBeAPerson());
    if (others == folders.size()) {
      return above(images, folders);
    }
    if (folders.size() == 1) {
      String only = folders.keySet().iterator().next();
      // staff is everybody, while staff_7 and person_a are somebody.
      boolean everybody = NameKind.of(only) == NameKind.ROLE && !only.matches(".*(\\d|[ _-].$).*");
      return everybody ? above(images, folders) : lone(images, only);
    }
    // A few names of people are also other things: Val, Dev, 2019.
    if (count(folders.keySet(), FolderLayout::isNobody) * 2 >= folders.size()) {
      return byFileName(
          images, "folders such as " + some(folders.keySet()) + " are not all people");
    }
    return hasPeopleBelow(folders)
        ? byFileName(
            images, "the people could be " + some(folders.keySet()) + " or the folders in them")
        : byFolder(images);
  }

  /** No folder at this level is a person. */
  private static FolderLayout above(List<Image> images, Map<String, List<Image>> folders) {
    Set<NameKind> kinds = new HashSet<>(folders.keySet().stream().map(NameKind::of).toList());
    List<Image> below = below(images);
    boolean recur = !recurring(folders).isEmpty();
    boolean unsafe =
        kinds.contains(NameKind.DATE)
            || (folders.size() > 1 && kinds.contains(NameKind.OCCASION) && !recur)
            || (kinds.contains(NameKind.GROUP) && recur);
    return unsafe || subfolders(below).isEmpty()
        ? byFileName(
            images,
            "folders such as "
                + some(folders.keySet())
                + " are not people, and nothing in them clearly is")
        : read(below);
  }

  /** One folder may be a person who is being added, or an unpacked archive of many. */
  private static FolderLayout lone(List<Image> images, String folder) {
    List<Image> inside = below(images.stream().filter(Image::isInSubfolder).toList());
    Set<String> subfolders = subfolders(inside).keySet();
    List<String> names = names(inside);
    String doubt = "'" + folder + "' could be one person or many";
    if (count(subfolders, name -> !isOccasion(name)) == 0) {
      boolean many =
          subfolders.size() > 1
              || new HashSet<>(NamedFiles.people(names).values()).size() > 1
              || (NameKind.of(folder) != NameKind.ROLE
                  && !NameKind.isFullName(folder)
                  && areNumberedPeople(names));
      if (!many || count(names, name -> !name.startsWith(folder)) == 0) {
        return byFolder(images);
      }
      // Single words, or words and a number, may as well be the captions of one person's photos.
      return NamedFiles.beyondDoubt(names).isEmpty() || NameKind.isFullName(folder)
          ? new FolderLayout(Map.of(), doubt)
          : byFileName(images, doubt);
    }
    FolderLayout within = read(inside);
    Set<String> people = new HashSet<>(within.people.values());
    boolean albums =
        NameKind.isFullName(folder)
            && count(people, name -> name.matches("[\\p{L} _]+") && !NameKind.isFullName(name))
                == people.size();
    return people.size() > 1 && !albums ? within : new FolderLayout(Map.of(), doubt);
  }

  /** Such as employee_1040 and employee_1041. */
  private static boolean areNumberedPeople(List<String> names) {
    return names.size() > 1
        && count(
                names,
                name -> NameKind.of(name) != NameKind.ROLE || name.matches("(?i)(face|sample).*"))
            == 0;
  }

  /** Whether the folders look like sites or teams, each with a subfolder a person. */
  private static boolean hasPeopleBelow(Map<String, List<Image>> folders) {
    if (count(folders.keySet(), NameKind::isFullName) * 2 > folders.size()) {
      return false;
    }
    List<Image> below = below(folders.values().stream().flatMap(List::stream).toList());
    Set<String> subfolders = subfolders(below).keySet();
    long named =
        count(
            subfolders,
            name ->
                NameKind.isFullName(name)
                    || (NameKind.of(name) == NameKind.ROLE && name.matches(".*\\d")));
    return (named > folders.size() && named * 2 > subfolders.size())
        || count(recurring(folders), FolderLayout::mayRecurAsAPerson) >= folders.size()
        || namesSeveralInEach(folders);
  }

  /** A person's sessions and videos are often just counted, as 1 or s2. */
  private static boolean mayRecurAsAPerson(String folder) {
    return NameKind.of(folder).mayBeAPerson() && !folder.matches("\\p{L}?\\d{0,2}");
  }

  private static boolean namesSeveralInEach(Map<String, List<Image>> folders) {
    return folders.values().stream()
        .allMatch(
            images -> new HashSet<>(NamedFiles.beyondDoubt(names(images)).values()).size() > 1);
  }

  private static FolderLayout byFolder(List<Image> images) {
    Map<String, String> people =
        new HashMap<>(
            byFileName(images.stream().filter(image -> !image.isInSubfolder()).toList(), "")
                .people);
    subfolders(images)
        .forEach(
            (folder, inside) -> {
              if (!isNobody(folder)) {
                inside.forEach(image -> people.put(image.path, folder));
              }
            });
    return new FolderLayout(people, "from the names of folders");
  }

  private static FolderLayout byFileName(List<Image> images, String doubt) {
    Map<String, String> byName = NamedFiles.people(names(images));
    Map<String, String> people = new HashMap<>();
    for (Image image : images) {
      String person = byName.get(image.name());
      if (person != null) {
        people.put(image.path, person);
      }
    }
    return new FolderLayout(people, people.isEmpty() ? doubt : "from the names of files");
  }

  /** Whether a folder is no person even where those beside it are. */
  private static boolean isNobody(String folder) {
    return !NameKind.of(folder).mayBeAPerson()
        && WORDS_OR_DAY.matcher(folder).matches()
        && !ALSO_A_NAME.matcher(folder).matches();
  }

  private static boolean isOccasion(String folder) {
    NameKind kind = NameKind.of(folder);
    return kind == NameKind.OCCASION || kind == NameKind.DATE;
  }

  /** The names of the subfolders that are in more than one of the folders. */
  private static Set<String> recurring(Map<String, List<Image>> folders) {
    Set<String> seen = new HashSet<>();
    Set<String> again = new HashSet<>();
    for (List<Image> images : folders.values()) {
      for (String name : subfolders(below(images)).keySet()) {
        if (!seen.add(name)) {
          again.add(name);
        }
      }
    }
    return again;
  }

  private static Map<String, List<Image>> subfolders(List<Image> images) {
    return images.stream()
        .filter(Image::isInSubfolder)
        .collect(groupingBy(Image::subfolder, TreeMap::new, toList()));
  }

  private static List<Image> below(List<Image> images) {
    return images.stream().map(Image::below).toList();
  }

  private static List<String> names(List<Image> images) {
    return images.stream().map(Image::name).toList();
  }

  private static long count(Collection<String> names, Predicate<String> test) {
    return names.stream().filter(test).count();
  }

  private static String some(Set<String> folders) {
    return folders.stream().limit(2).collect(joining("' and '", "'", "'"));
  }
}
