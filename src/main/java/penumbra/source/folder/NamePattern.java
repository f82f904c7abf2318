package penumbra.source.folder;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import penumbra.error.UsageException;
import penumbra.source.FileNames;
import penumbra.source.table.Columns;

/**
 * A user's regular expression, searched for in each file's name, or in its path if the expression
 * has a slash. The group named {@code subject}, or else the first, is the person. Other named
 * groups are metadata.
 */
public final class NamePattern {
  private static final Pattern GROUP_NAME =
      Pattern.compile("(?<!\\\\)\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");

  private final Pattern pattern;
  private final List<String> groups;

  public NamePattern(String expression) {
    try {
      pattern = Pattern.compile(composed(expression).replace("(?P<", "(?<"));
    } catch (PatternSyntaxException e) {
      throw new UsageException(
          "The name pattern '"
              + expression
              + "' is not a regular expression: "
              + e.getDescription()
              + ". An example is '(.+)-\\d+'.");
    }
    if (pattern.matcher("").groupCount() == 0) {
      throw new UsageException(
          "The name pattern '"
              + expression
              + "' needs brackets around the person's id, as in '(.+)-\\d+'.");
    }
    groups = GROUP_NAME.matcher(pattern.pattern()).results().map(group -> group.group(1)).toList();
  }

  /** The cells that a list would have for this path: none if it does not match. */
  Map<String, String> cells(String path) {
    Matcher match =
        pattern.matcher(composed(pattern.pattern().contains("/") ? path : FileNames.name(path)));
    Map<String, String> cells = new HashMap<>();
    if (match.find()) {
      groups.forEach(group -> cells.put(Columns.name(group), match.group(group)));
      cells.put(
          Columns.SUBJECT, groups.contains("subject") ? cells.remove("subject") : match.group(1));
      cells.values().removeIf(Objects::isNull);
    }
    return cells;
  }

  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
