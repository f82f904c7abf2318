package penumbra.recipe;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import penumbra.error.UsageException;
import penumbra.face.network.NetworkInput;
import penumbra.feature.Feature;
import penumbra.feature.SpaceLearner;
import penumbra.image.Augmenter;
import penumbra.image.Filter;
import penumbra.match.Cohort;
import penumbra.match.Matcher;
import penumbra.match.fusion.FusionRule;

/**
 * An entry of the catalogue.
 *
 * @param signature its name and parameters, with their defaults; a bare word has none
 * @param make refuses bad values with an {@link IllegalArgumentException}
 * @param formerly for each parameter that older stored recipes lack, the value that they mean
 */
public record Stage(
    Kind kind,
    String signature,
    String summary,
    Function<Arguments, Step> make,
    Map<String, String> formerly) {
  /** In the order that a recipe takes them, but augmenters and filters may alternate. */
  public enum Kind {
    AUGMENTER,
    FILTER,
    FEATURE,
    FITTED_FEATURE,
    MATCHER,
    FUSION,
    DECISION;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** A stage with its values, ready to take its place in a chain. */
  interface Step {
    void addTo(Chain chain);
  }

  /** A step, and its call with every default written out. */
  record Built(Kind kind, Step step, Arguments arguments, String text) {}

  static Stage augmenter(
      String signature, String summary, int copies, Function<Arguments, Augmenter> make) {
    return of(Kind.AUGMENTER, signature, summary, make, (chain, it) -> chain.augment(it, copies));
  }

  static Stage filter(String signature, String summary, Function<Arguments, Filter> make) {
    return of(Kind.FILTER, signature, summary, make, Chain::filter);
  }

  static Stage feature(String signature, String summary, Function<Arguments, Feature> make) {
    return of(Kind.FEATURE, signature, summary, make, Chain::extract);
  }

  static Stage embedding(String signature, String summary, Function<Arguments, NetworkInput> make) {
    return of(Kind.FEATURE, signature, summary, make, Chain::embed);
  }

  static Stage fitted(String signature, String summary, Function<Arguments, SpaceLearner> make) {
    return of(Kind.FITTED_FEATURE, signature, summary, make, Chain::fit);
  }

  static Stage matcher(String signature, String summary, Function<Arguments, Matcher> make) {
    return of(Kind.MATCHER, signature, summary, make, Chain::match);
  }

  static Stage fusion(String signature, String summary, Function<Arguments, FusionRule> make) {
    return of(Kind.FUSION, signature, summary, make, Chain::fuse);
  }

  static Stage decision(String signature, String summary, Function<Arguments, Cohort> make) {
    return of(Kind.DECISION, signature, summary, make, Chain::judge);
  }

  private static <T> Stage of(
      Kind kind,
      String signature,
      String summary,
      Function<Arguments, T> make,
      BiConsumer<Chain, T> add) {
    return new Stage(
        kind, signature, summary, make.andThen(it -> chain -> add.accept(chain, it)), Map.of());
  }

  Stage formerly(Map<String, String> values) {
    return new Stage(kind, signature, summary, make, values);
  }

  public String name() {
    int open = signature.indexOf('(');
    return open < 0 ? signature : signature.substring(0, open);
  }

  Built build(Call call, boolean stored) {
    List<Call.Argument> declared = Call.parse(signature).arguments();
    List<String> names =
        declared.stream().map(p -> p.name() == null ? p.value() : p.name()).toList();
    Map<String, String> texts = new HashMap<>();
    declared.stream().filter(p -> p.name() != null).forEach(p -> texts.put(p.name(), p.value()));
    Set<String> optional = Set.copyOf(texts.keySet());
    texts.putAll(stored ? formerly : Map.of());
    try {
      texts.putAll(call.byName(names));
      Arguments arguments = new Arguments(texts);
      Step step = make.apply(arguments);
      StringJoiner text = new StringJoiner(", ", name() + "(", ")").setEmptyValue(name());
      names.forEach(
          key -> text.add((optional.contains(key) ? key + "=" : "") + arguments.text(key)));
      return new Built(kind, step, arguments, text.toString());
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "In the stage '"
              + name()
              + "', "
              + e.getMessage()
              + ". It is written "
              + signature
              + ".");
    }
  }
}
