package penumbra.recipe;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import penumbra.error.UsageException;
import penumbra.feature.Feature;
import penumbra.feature.SpaceLearner;
import penumbra.image.Augmenter;
import penumbra.image.Filter;
import penumbra.match.Matcher;

/**
 * An entry of the catalogue.
 *
 * @param signature its name and parameters with their defaults, in the order of the constructor's
 * @param type a class with one public constructor, which refuses bad values with an {@link
 *     IllegalArgumentException}
 */
public record Stage(String signature, Class<?> type, String summary) {
  /** In the order that a recipe takes them, but augmenters and filters may alternate. */
  public enum Kind {
    AUGMENTER(Augmenter.class),
    FILTER(Filter.class),
    FEATURE(Feature.class),
    FITTED_FEATURE(SpaceLearner.class),
    MATCHER(Matcher.class);

    private final Class<?> contract;

    Kind(Class<?> contract) {
      this.contract = contract;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** A stage that was built, and its call with every default written out. */
  record Built(Kind kind, Object instance, String text) {}

  public String name() {
    int open = signature.indexOf('(');
    return open < 0 ? signature : signature.substring(0, open);
  }

  public Kind kind() {
    for (Kind kind : Kind.values()) {
      if (kind.contract.isAssignableFrom(type)) {
        return kind;
      }
    }
    throw new IllegalStateException(type + " is no kind of stage");
  }

  Built build(Call call) {
    // In a signature, a bare word is a parameter without a default.
    List<Call.Argument> declared = Call.parse(signature).arguments();
    List<String> names =
        declared.stream().map(p -> p.name() == null ? p.value() : p.name()).toList();
    Constructor<?> constructor = type.getConstructors()[0];
    Object[] values = new Object[names.size()];
    List<String> written = new ArrayList<>();
    try {
      var given = call.byName(names);
      for (int i = 0; i < values.length; i++) {
        boolean required = declared.get(i).name() == null;
        String text = given.getOrDefault(names.get(i), required ? null : declared.get(i).value());
        if (text == null) {
          throw new IllegalArgumentException(names.get(i) + " is missing");
        }
        values[i] = Values.read(names.get(i), text, constructor.getParameterTypes()[i]);
        written.add((required ? "" : names.get(i) + "=") + Values.write(values[i]));
      }
      String text = written.isEmpty() ? name() : name() + "(" + String.join(", ", written) + ")";
      return new Built(kind(), constructor.newInstance(values), text);
    } catch (IllegalArgumentException e) {
      throw refusal(e);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof IllegalArgumentException cause) {
        throw refusal(cause);
      }
      throw new IllegalStateException(e);
    }
  }

  private UsageException refusal(IllegalArgumentException cause) {
    return new UsageException(
        "In the stage '"
            + name()
            + "', "
            + cause.getMessage()
            + ". It is written "
            + signature
            + ".");
  }
}
