package penumbra.cli.terminal;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import penumbra.error.Secrets;

/** Results go to one stream and messages to the other. No id or path can drive the terminal. */
public record Terminal(PrintWriter out, PrintWriter err) {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]");

  /** One line of a result, formatted as in any locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  public void result(String format, Object... values) {
    out.println(inert(Secrets.hide(String.format(Locale.ROOT, format, values))));
  }

  /** One line of a message, formatted as in any locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  public void note(String format, Object... values) {
    err.println(inert(Secrets.hideInMessage(String.format(Locale.ROOT, format, values))));
  }

  /** Prints rows of cells in columns: the first to the left, the others to the right. */
  public void table(List<String> header, List<List<String>> body) {
    List<List<String>> rows = Stream.concat(Stream.of(header), body.stream()).toList();
    int[] widths = new int[header.size()];
    rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        String gap = " ".repeat(widths[i] - row.get(i).length());
        line.append(i == 0 ? row.get(i) + gap : "  " + gap + row.get(i));
      }
      result("%s", line.toString().stripTrailing());
    }
  }

  /** JSON, with the control characters that it allows within text escaped as well. */
  void json(String json) {
    json.lines().forEach(line -> out.println(inert(Secrets.hide(line))));
  }

  public void error(String message) {
    note("Error: %s", message);
  }

  public void trace(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    trace.toString().lines().forEach(line -> note("%s", line.replace("\t", "    ")));
  }

  private static String inert(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
  }
}
