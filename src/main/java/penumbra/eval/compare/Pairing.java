package penumbra.eval.compare;

import java.util.HashMap;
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
    Map<Result.Name, Result.Name> byKey = new HashMap<>();
    earlier.forEach(name -> byKey.putIfAbsent(key(name), name));
    List<String> methods = byKey.keySet().stream().map(Result.Name::method).distinct().toList();
    boolean againstOne =
        methods.size() == 1
            && later.stream().noneMatch(name -> methods.contains(key(name).method()));
    Map<Result.Name, Result.Name> pairs = new LinkedHashMap<>();
    for (Result.Name name : later) {
      Result.Name old =
          byKey.get(againstOne ? new Result.Name(methods.get(0), name.condition()) : key(name));
      if (old != null) {
        pairs.put(name, old);
      }
    }
    return pairs;
  }

  /** What is the same for one result in all releases. */
  static Result.Name key(Result.Name name) {
    return new Result.Name(inFull(name.method()), name.condition());
  }

  /** A recipe with the values that an earlier release did not write; any other text as it is. */
  static String inFull(String method) {
    try {
      return method.contains("|") ? Recipe.parseStored(method).toString() : method;
    } catch (UsageException e) {
      return method;
    }
  }
}
