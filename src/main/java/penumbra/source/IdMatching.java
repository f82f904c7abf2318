package penumbra.source;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import penumbra.error.InputException;

/**
 * What to make of {@linkplain SubjectId normalised} ids that differ only as Ann Lee and ann_lee do,
 * or only in how a number is written, such as 7, 007 and 7.0.
 */
public enum IdMatching {
  /** They are ambiguous, and refused. Within one source, 7 and 007 are two people. */
  CHECKED,
  /** They are different people. */
  EXACT,
  /** They are one person. */
  LOOSE;

  private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d+)(?:[.,]0+)?");
  private static final Pattern SPACES = Pattern.compile(" {2,}|_");
  private static final Pattern PADDING = Pattern.compile("^0{1,64}(?=\\d++$)");
  private static final String FIX =
      " Add --ids loose if they are one person, or --ids exact if they are two.";

  /** One source's samples, with one spelling for each person. */
  public List<Sample> within(String source, List<Sample> samples) {
    if (this == EXACT) {
      return samples;
    }
    UnaryOperator<String> key = this == LOOSE ? IdMatching::loose : IdMatching::plain;
    Map<String, String> firsts = new HashMap<>();
    Map<String, String> spellings = new HashMap<>();
    for (String id : new TreeSet<>(ids(samples))) {
      String first = firsts.putIfAbsent(key.apply(id), id);
      if (first != null && this == CHECKED) {
        throw new InputException(
            "In '%s', the ids '%s' and '%s' match only %s.%s"
                .formatted(source, first, id, how(first, id), FIX));
      }
      if (first != null) {
        spellings.put(id, first);
      }
    }
    return respelt(samples, spellings);
  }

  /**
   * Checks ids against those of people already known.
   *
   * @param whose the known people, for a message, such as "the gallery"
   * @return the known spelling of each id that needs another; empty unless loose
   */
  public Map<String, String> spellings(
      Collection<String> ids, Collection<String> known, String whose) {
    Set<String> unknown = new TreeSet<>(ids);
    unknown.removeAll(new HashSet<>(known));
    if (this == EXACT || unknown.isEmpty()) {
      return Map.of();
    }
    Map<String, TreeSet<String>> alike = new HashMap<>();
    unknown.forEach(id -> alike.put(loose(id), new TreeSet<>()));
    for (String id : known) {
      Set<String> twins = alike.get(loose(id));
      if (twins != null) {
        twins.add(id);
      }
    }
    Map<String, String> spellings = new HashMap<>();
    for (String id : unknown) {
      TreeSet<String> twins = Objects.requireNonNull(alike.get(loose(id)));
      if (twins.size() > 1) {
        throw new InputException(
            "The id '%s' could be any of %s in %s. Write it as one of them, or add --ids exact."
                .formatted(id, twins, whose));
      }
      for (String twin : twins) {
        if (this == CHECKED) {
          throw new InputException(
              "The id '%s' matches '%s' of %s only %s.%s"
                  .formatted(id, twin, whose, how(id, twin), FIX));
        }
        spellings.put(id, twin);
      }
    }
    return Map.copyOf(spellings);
  }

  /** The samples, checked and respelt by {@link #spellings}. */
  public List<Sample> against(List<Sample> samples, Collection<String> known, String whose) {
    return respelt(samples, spellings(ids(samples), known, whose));
  }

  private static Set<String> ids(List<Sample> samples) {
    Set<String> ids = new HashSet<>();
    for (Sample sample : samples) {
      if (sample.label().subject() != null) {
        ids.add(sample.label().subject());
      }
    }
    return ids;
  }

  private static List<Sample> respelt(List<Sample> samples, Map<String, String> spellings) {
    if (spellings.isEmpty()) {
      return samples;
    }
    return samples.stream()
        .map(sample -> {
          Label label = sample.label();
          String id = label.subject() == null ? null : spellings.get(label.subject());
          return id == null
              ? sample
              : sample.labelled(new Label(label.path(), id, label.metadata()));
        })
        .toList();
  }

  private static String caseless(String id) {
    return id.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  private static String how(String id, String twin) {
    if (WHOLE_NUMBER.matcher(id).matches()) {
      return "as a number";
    }
    return caseless(id).equals(caseless(twin))
        ? "if case is ignored"
        : "if spacing, a full stop or the letters' width is ignored";
  }

  /** Nobody calls two people 7 and 7.0, or Ann Lee and Ann_Lee, but exports and slips do. */
  private static String plain(String id) {
    String text = caseless(Normalizer.normalize(id, Normalizer.Form.NFKC));
    Matcher number = WHOLE_NUMBER.matcher(text);
    return number.matches()
        ? number.group(1)
        : SPACES
            .matcher(text.endsWith(".") ? text.substring(0, text.length() - 1) : text)
            .replaceAll(" ");
  }

  /** What an id shares with every other that may be the same person's. */
  public static String loose(String id) {
    return PADDING.matcher(plain(id)).replaceFirst("");
  }
}
