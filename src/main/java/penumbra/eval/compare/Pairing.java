package penumbra.eval.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import penumbra.error.UsageException;
import penumbra.eval.measure.Result;
import penumbra.recipe.Recipe;

/** Which result of an earlier run answers to which of a later one. */
public final class Pairing {
  private Pairing() {}

  /**
   * From later names to earlier ones, under the same condition. Methods pair by name; but an
   * earlier run with just one, which the later lacks, is set against each of the later's.
   */
  public static Map<Result.Name, Result.Name> of(
      List<Result.Name> earlier, List<Result.Name> later) {
    List<String> methods = earlier.stream().map(Result.Name::method).distinct().toList();
    boolean againstOne =
        methods.size() == 1
            && later.stream()
                .noneMatch(name -> methods.stream().anyMatch(old -> isSame(old, name.method())));
    Map<Result.Name, Result.Name> pairs = new LinkedHashMap<>();
    for (Result.Name name : later) {
      earlier.stream()
          .filter(
              old ->
                  old.condition().equals(name.condition())
                      && (againstOne || isSame(old.method(), name.method())))
          .findFirst()
          .ifPresent(old -> pairs.put(name, old));
    }
    return pairs;
  }

  /** A recipe without a name goes by its text, in which an earlier release wrote fewer values. */
  private static boolean isSame(String earlier, String later) {
    try {
      return earlier.equals(later)
          || (earlier.contains("|") && Recipe.parseStored(earlier).toString().equals(later));
    } catch (UsageException e) {
      return false;
    }
  }
}
