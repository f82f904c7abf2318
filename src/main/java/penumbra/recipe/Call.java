package penumbra.recipe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;

/** The syntax of one stage: {@code name} or {@code name(value, key=value)}. */
public record Call(String name, List<Argument> arguments) {
  public record Argument(@Nullable String name, String value) {}

  public static Call parse(String written) {
    String text = written.strip();
    int open = text.indexOf('(');
    if (text.isEmpty()) {
      throw new UsageException(
          "The recipe has an empty stage. Put one stage between each pair of '|'.");
    }
    if (open < 0) {
      return new Call(text, List.of());
    }
    if (text.indexOf(')') != text.length() - 1 || text.lastIndexOf('(') != open) {
      throw new UsageException(
          "Cannot read the stage '"
              + text
              + "'. Write name(key=value, ...), with '|' between stages.");
    }
    String inside = text.substring(open + 1, text.length() - 1);
    List<Argument> arguments = new ArrayList<>();
    for (String part : inside.isBlank() ? new String[0] : inside.split(",", -1)) {
      int equals = part.indexOf('=');
      arguments.add(
          new Argument(
              equals < 0 ? null : part.substring(0, equals).strip(),
              part.substring(equals + 1).strip()));
    }
    return new Call(text.substring(0, open).strip(), arguments);
  }

  /** The values given, with those that have no key taking the parameter at their place. */
  public Map<String, String> byName(List<String> parameters) {
    if (arguments.size() > parameters.size()) {
      throw new IllegalArgumentException("there are too many values");
    }
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      String key = argument.name == null ? parameters.get(i) : argument.name;
      if (!parameters.contains(key)) {
        throw new IllegalArgumentException("there is no parameter '" + key + "'");
      }
      if (values.put(key, argument.value) != null) {
        throw new IllegalArgumentException(key + " is given twice");
      }
    }
    return values;
  }
}
