package penumbra.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * One method under one condition, over all its splits.
 *
 * @param recipe empty for another system's scores
 * @param sweep the values that the method's placeholders took
 * @param groups by column, and then by value in order
 */
public record Result(
    Name name,
    String recipe,
    Map<String, String> sweep,
    List<SplitResult> splits,
    Summary summary,
    Map<String, Map<String, Summary>> groups,
    Curves curves,
    Mistakes mistakes) {
  /** What tells a result from the others of its run. The condition is empty if there is but one. */
  public record Name(String method, String condition) {
    @Override
    public String toString() {
      return condition.isEmpty() ? method : method + ", " + condition;
    }
  }

  public static Result of(
      Name name, String recipe, Map<String, String> sweep, List<SplitResult> splits) {
    Map<String, Map<String, Summary>> groups = new LinkedHashMap<>();
    splits.get(0).groups().keySet().forEach(column -> groups.put(column, mean(splits, column)));
    return new Result(
        name,
        recipe,
        sweep,
        splits,
        Summary.mean(splits.stream().map(SplitResult::summary).toList()),
        groups,
        Curves.ofSplits(splits.stream().map(SplitResult::curves).toList()),
        Mistakes.sum(splits.stream().map(SplitResult::mistakes).toList()));
  }

  /** Of any figure, over the splits. */
  public double mean(ToDoubleFunction<SplitResult> figure) {
    return Summary.mean(splits, figure);
  }

  /** Each group's, over the splits that have it. */
  private static Map<String, Summary> mean(List<SplitResult> splits, String column) {
    Map<String, List<Summary>> values = new HashMap<>();
    for (SplitResult split : splits) {
      split
          .groups()
          .getOrDefault(column, Map.of())
          .forEach((value, one) -> values.computeIfAbsent(value, v -> new ArrayList<>()).add(one));
    }
    Map<String, Summary> means = new LinkedHashMap<>();
    values.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(Breakdown.VALUE_ORDER))
        .forEachOrdered(value -> means.put(value.getKey(), Summary.mean(value.getValue())));
    return means;
  }
}
