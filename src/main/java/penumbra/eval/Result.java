package penumbra.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * One method under one condition, as means over its splits.
 *
 * @param recipe empty for another system's scores
 * @param sweep the values that the method's placeholders took
 * @param splits whose groups are only those of a crossed column
 * @param groups by column, and then by value in order; each over the splits that have it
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

  /** Adds up splits as they come, so that their draws and groups need not be held. */
  public static final class Builder {
    private final String crossed;
    private final List<SplitResult> splits = new ArrayList<>();
    private final Summary.Mean summary = new Summary.Mean();
    private final Map<String, Map<String, Summary.Mean>> groups = new LinkedHashMap<>();

    /**
     * @param crossed the column whose groups are kept for each split, or empty
     */
    public Builder(String crossed) {
      this.crossed = crossed;
    }

    public Builder add(SplitResult split) {
      summary.add(split.summary());
      split.groups().forEach(this::add);
      splits.add(split.withGroupsOf(crossed));
      return this;
    }

    public Result build(Name name, String recipe, Map<String, String> sweep) {
      Map<String, Map<String, Summary>> means = new LinkedHashMap<>();
      groups.forEach((column, values) -> means.put(column, inOrder(values)));
      return new Result(
          name,
          recipe,
          sweep,
          splits,
          summary.get(),
          means,
          Curves.ofSplits(splits.stream().map(SplitResult::curves).toList()),
          Mistakes.sum(splits.stream().map(SplitResult::mistakes).toList()));
    }

    private void add(String column, Map<String, Summary> values) {
      Map<String, Summary.Mean> means = groups.computeIfAbsent(column, name -> new HashMap<>());
      values.forEach(
          (value, group) -> means.computeIfAbsent(value, same -> new Summary.Mean()).add(group));
    }

    private static Map<String, Summary> inOrder(Map<String, Summary.Mean> values) {
      Map<String, Summary> means = new LinkedHashMap<>();
      values.entrySet().stream()
          .sorted(Map.Entry.comparingByKey(Breakdown.VALUE_ORDER))
          .forEachOrdered(
              value -> means.put(value.getKey(), value.getValue().get().withoutDraws()));
      return means;
    }
  }

  /** Of any figure, over the splits. */
  public double mean(ToDoubleFunction<SplitResult> figure) {
    return splits.stream().mapToDouble(figure).average().orElseThrow();
  }
}
