package penumbra.recipe;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import penumbra.image.Size;

/** The text of a stage's parameters: whole numbers, numbers, booleans, sizes and enum constants. */
final class Values {
  private Values() {}

  static Object read(String name, String text, Class<?> type) {
    if (type == Size.class) {
      return Size.parse(text);
    }
    if (type == int.class) {
      require(text.matches("[+-]?\\d{1,9}"), name, "a whole number", text);
      return Integer.valueOf(text);
    }
    if (type == double.class) {
      require(
          text.matches("[+-]?(\\d{1,20}\\.?\\d{0,60}|\\.\\d{1,60})([eE][+-]?\\d)?"),
          name,
          "a number",
          text);
      return Double.valueOf(text);
    }
    List<Object> choices =
        type == boolean.class ? List.of(true, false) : Arrays.asList(type.getEnumConstants());
    List<String> words = choices.stream().map(Values::write).toList();
    require(words.contains(text), name, "one of " + String.join(", ", words), text);
    return choices.get(words.indexOf(text));
  }

  static String write(Object value) {
    if (value instanceof Double number) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static void require(boolean holds, String name, String wanted, String text) {
    if (!holds) {
      throw new IllegalArgumentException(name + " must be " + wanted + ", not '" + text + "'");
    }
  }
}
