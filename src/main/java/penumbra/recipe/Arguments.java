package penumbra.recipe;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.image.Size;

/**
 * A stage's values by name, each read as its type. A bad one is an {@link
 * IllegalArgumentException}.
 */
final class Arguments {
  private final Map<String, String> texts;

  Arguments(Map<String, String> texts) {
    this.texts = new HashMap<>(texts);
  }

  int whole(String name) {
    int value = Integer.parseInt(matching(name, "[+-]?\\d{1,9}", "a whole number"));
    texts.put(name, Integer.toString(value));
    return value;
  }

  double number(String name) {
    String form = "[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?";
    double value = Double.parseDouble(matching(name, form, "a number"));
    // A recipe is printed and stored with every digit written out.
    if (value != 0 && (Math.abs(value) < 1e-60 || Math.abs(value) > 1e30)) {
      throw new IllegalArgumentException(
          name + " must be 0 or of a size from 1e-60 to 1e30, not '" + text(name) + "'");
    }
    texts.put(name, BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    return value;
  }

  /** Null for the word {@code auto}. */
  <T> @Nullable T unlessAuto(String name, Function<String, T> read) {
    return text(name).equals("auto") ? null : read.apply(name);
  }

  Size size(String name) {
    Size value = Size.parse(text(name));
    texts.put(name, value.toString());
    return value;
  }

  boolean flag(String name) {
    return choice(name, true, false);
  }

  /** The choice whose name, in lower case, is given. */
  @SafeVarargs
  final <T> T choice(String name, T... choices) {
    List<String> words =
        Stream.of(choices).map(choice -> choice.toString().toLowerCase(Locale.ROOT)).toList();
    return choices[
        words.indexOf(
            matching(name, String.join("|", words), "one of " + String.join(", ", words)))];
  }

  /** Once a value has been read, its one standard spelling. */
  String text(String name) {
    String text = texts.get(name);
    if (text == null) {
      throw new IllegalArgumentException(name + " is missing");
    }
    return text;
  }

  private String matching(String name, String form, String wanted) {
    String text = text(name);
    if (!text.matches(form)) {
      throw new IllegalArgumentException(name + " must be " + wanted + ", not '" + text + "'");
    }
    return text;
  }
}
