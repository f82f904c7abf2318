package penumbra.eval.protocol;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import penumbra.source.FileNames;
import penumbra.source.SubjectId;
import penumbra.source.table.Columns;

/** What the columns of a table of pairs mean. */
record PairColumns(int first, int second, int same, int fold) {
  static final List<String> USUAL = List.of("first", "second", "same", "fold");

  // Without punctuation, and the likeliest first.
  private static final List<String> SAME =
      List.of(
          "same",
          "issame",
          "sameperson",
          "sameidentity",
          "samesubject",
          "match",
          "ismatch",
          "genuine",
          "isgenuine",
          "mated",
          "label",
          "target",
          "truth",
          "decision");
  private static final List<String> FOLD = List.of("fold", "foldid", "foldnumber", "split");
  private static final Pattern FIRST = side("1|a|x|first|left|probe");
  private static final Pattern SECOND = side("2|b|y|second|right|reference|ref|gallery");
  private static final Pattern PATH = Pattern.compile("[/\\\\]|^\\d|\\d\\d");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?\\d++(?:[.,]\\d++)?(?:[eE][+-]?\\d++)?");
  private static final Set<String> YES =
      Set.of(
          "1", "true", "t", "yes", "y", "same", "match", "matched", "genuine", "mated", "positive");
  private static final Set<String> NO =
      Set.of(
          "0",
          "-1",
          "false",
          "f",
          "no",
          "n",
          "different",
          "diff",
          "not",
          "not same",
          "mismatch",
          "mismatched",
          "nonmatch",
          "non-match",
          "impostor",
          "imposter",
          "negative");

  /** Empty if these names are no header of pairs. */
  static Optional<PairColumns> of(List<String> names) {
    List<String> bare = names.stream().map(Columns::bare).toList();
    int same = place(SAME, bare);
    int fold = place(FOLD, bare);
    List<Integer> others =
        IntStream.range(0, bare.size())
            .filter(i -> i != same && i != fold && !bare.get(i).isEmpty())
            .boxed()
            .toList();
    if (same < 0 || names.stream().anyMatch(FileNames::isImage)) {
      return Optional.empty();
    }
    Optional<Integer> first =
        others.stream().filter(i -> FIRST.matcher(bare.get(i)).matches()).findFirst();
    Optional<Integer> second =
        others.stream().filter(i -> SECOND.matcher(bare.get(i)).matches()).findFirst();
    if (first.isPresent() && second.isPresent()) {
      return Optional.of(new PairColumns(first.get(), second.get(), same, fold));
    }
    // A further column might number the rows, and "ann/1,ann/2,same" is a pair.
    return others.size() == 2 && others.stream().noneMatch(i -> PATH.matcher(names.get(i)).find())
        ? Optional.of(new PairColumns(others.get(0), others.get(1), same, fold))
        : Optional.empty();
  }

  /** Another column that might be the truth, where this one is some system's verdict. */
  Optional<String> rivalOfSame(List<String> names) {
    return names.get(same).equals(SAME.get(0))
        ? Optional.empty()
        : IntStream.range(0, names.size())
            .filter(i -> i != same && i != first && i != second)
            .mapToObj(names::get)
            .filter(name -> SAME.contains(Columns.bare(name)))
            .findFirst();
  }

  /** Whether a header, if it was known by no more than this word, may be a pair itself. */
  boolean mayBeRow(List<String> names, String word) {
    return names.get(same).equalsIgnoreCase(word)
        && !FIRST.matcher(Columns.bare(names.get(first))).matches();
  }

  /** With one spelling for a whole number, such as 01, 1.0 and 1e+00. */
  static String plain(String cell) {
    String text = SubjectId.normalise(cell);
    if (text.length() < 2 || !NUMBER.matcher(text).matches()) {
      return text;
    }
    double number = Double.parseDouble(text.replace(',', '.'));
    return number == (int) number ? String.valueOf((int) number) : text;
  }

  /** Empty if the cell says neither. */
  static Optional<Boolean> isSame(String cell) {
    String word = plain(cell).toLowerCase(Locale.ROOT);
    return YES.contains(word) || NO.contains(word)
        ? Optional.of(YES.contains(word))
        : Optional.empty();
  }

  private static int place(List<String> spellings, List<String> names) {
    return spellings.stream().mapToInt(names::indexOf).filter(i -> i >= 0).findFirst().orElse(-1);
  }

  private static Pattern side(String marks) {
    String image =
        "(?:p|(?:image|img|photo|face|file)?(?:path|file|filename|name)|image|img|photo|face|pic|picture)?";
    // "name1" is a person's, where "imagename1" is a file's.
    return Pattern.compile("(?!name.$)" + image + "(?:" + marks + ")" + image);
  }
}
