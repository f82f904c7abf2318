package penumbra.report.html;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/**
 * HTML or SVG in the making. Templates are the program's own; every value that fills a {@code ?} is
 * escaped, unless it is markup itself. So no id or path can become part of the page.
 */
public final class Markup {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]");
  private static final Pattern PLAIN = Pattern.compile("[\\w .,%:/+=()-]*");

  private final StringBuilder text = new StringBuilder();

  public static Markup of(String template, Object... values) {
    return new Markup().add(template, values);
  }

  /** A table that scrolls sideways on a narrow screen. Each row starts with its heading. */
  static Markup table(List<?> header, List<? extends List<?>> rows, String style) {
    Markup table = of("<div class=\"scroll\"><table class=\"?\"><thead><tr>", style);
    header.forEach(cell -> table.add("<th scope=\"col\">?</th>", cell));
    table.add("</tr></thead><tbody>\n");
    for (List<?> row : rows) {
      table.add("<tr><th scope=\"row\">?</th>", row.get(0));
      row.subList(1, row.size()).forEach(cell -> table.add("<td>?</td>", cell));
      table.add("</tr>\n");
    }
    return table.add("</tbody></table></div>\n");
  }

  /** A double is a coordinate, and gets one decimal. */
  public Markup add(String template, Object... values) {
    int from = 0;
    for (Object value : values) {
      int place = template.indexOf('?', from);
      text.append(template, from, place);
      if (value instanceof Markup markup) {
        text.append(markup.text);
      } else if (value instanceof Double number) {
        text.append(Math.round(number * 10) / 10.0);
      } else {
        text.append(escape(value.toString()));
      }
      from = place + 1;
    }
    text.append(template, from, template.length());
    return this;
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private static String escape(String value) {
    return PLAIN.matcher(value).matches()
        ? value
        : StringEscapeUtils.escapeXml10(UNPRINTABLE.matcher(value).replaceAll("\ufffd"));
  }
}
