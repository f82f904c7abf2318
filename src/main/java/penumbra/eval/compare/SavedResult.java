package penumbra.eval.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Interval;
import penumbra.eval.measure.Result;

/**
 * A result as its output folder keeps it, without its probes, so that a year of them can be held.
 *
 * @param place of its run among those compared, from 0
 * @param run what that run is called
 * @param recipe empty for another system's scores
 * @param values of what could be measured
 */
public record SavedResult(
    int place,
    String run,
    Result.Name name,
    String recipe,
    long probes,
    Map<Metric, Value> values) {
  /** A measured fraction, with its own interval. */
  public record Value(double value, Optional<Interval> interval) {
    public static final Value NONE = new Value(Double.NaN, Optional.empty());

    public static Value of(Estimate estimate) {
      return new Value(estimate.value(), estimate.interval());
    }
  }

  /** Of a run that is still going, which has no place or name among others. */
  public static SavedResult of(Result result) {
    Map<Metric, Value> values = new HashMap<>();
    result
        .summary()
        .estimates()
        .forEach((measure, estimate) -> values.put(Metric.of(measure), Value.of(estimate)));
    return new SavedResult(
        0, "", result.name(), result.recipe(), result.summary().probes(), values);
  }

  public Value get(Metric metric) {
    return values.getOrDefault(metric, Value.NONE);
  }

  /**
   * A caveat if a later result has this one's method by name only, as a preset may after an
   * upgrade.
   */
  public Optional<String> changeOfRecipe(SavedResult later) {
    return name.method().equals(later.name.method())
            && !recipe.isEmpty()
            && !Pairing.inFull(recipe).equals(Pairing.inFull(later.recipe))
        ? Optional.of(
            "'%s' is not the same recipe in both runs, so a difference may come from that. To repeat the earlier, give --method '%s'."
                .formatted(name.method(), Pairing.inFull(recipe)))
        : Optional.empty();
  }

  /** The metrics that at least one has, in their usual order. */
  public static List<Metric> measured(List<SavedResult> results) {
    return Metric.ALL.stream()
        .filter(metric -> results.stream().anyMatch(result -> result.values.containsKey(metric)))
        .toList();
  }

  @Override
  public String toString() {
    return run + ": " + name;
  }
}
