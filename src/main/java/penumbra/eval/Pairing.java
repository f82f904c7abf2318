package penumbra.eval;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        methods.size() == 1 && later.stream().noneMatch(name -> methods.contains(name.method()));
    Map<Result.Name, Result.Name> pairs = new LinkedHashMap<>();
    for (Result.Name name : later) {
      Result.Name other = againstOne ? new Result.Name(methods.get(0), name.condition()) : name;
      if (earlier.contains(other)) {
        pairs.put(name, other);
      }
    }
    return pairs;
  }
}
