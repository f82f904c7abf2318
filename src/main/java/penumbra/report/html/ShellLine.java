package penumbra.report.html;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command that is safe to paste: a shell reads back each word as it was, and runs none. */
final class ShellLine {
  private static final Pattern PLAIN = Pattern.compile("[\\w./:,+@-][\\w./:,+@=%-]*");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

  private ShellLine() {}

  static String of(List<String> words) {
    return words.stream().map(ShellLine::quoted).collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    if (!UNPRINTABLE.matcher(word).find()) {
      return "'" + word.replace("'", "'\\''") + "'";
    }
    // A page cannot show these, so they go as bytes.
    StringBuilder escaped = new StringBuilder("$'");
    for (byte code : word.getBytes(StandardCharsets.UTF_8)) {
      boolean letter = code > 0 && Character.isLetterOrDigit(code);
      escaped.append(letter ? (char) code : String.format(Locale.ROOT, "\\%03o", code & 255));
    }
    return escaped + "'";
  }
}
