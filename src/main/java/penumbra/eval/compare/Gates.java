package penumbra.eval.compare;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.eval.compare.Comparison.Side;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.source.Accounting;

/**
 * What a run must reach to pass.
 *
 * @param baseline what answers to each result in an earlier run
 * @param threshold of FPIR and FNIR, or NaN
 */
public record Gates(
    List<Gate> gates,
    Map<Result.Name, Side> baseline,
    double threshold,
    @Nullable Double greatestFailedShare) {
  /** One gate, as one result or the run's inputs met it. */
  public interface Check {
    boolean passed();

    String sentence();

    /** As {@code metrics.json} holds it. */
    Map<String, @Nullable Object> entry();
  }

  /** Reads back what the run has written of its probes. */
  public interface Probes {
    Map<Result.Name, ProbeSet> read(Collection<Result.Name> names, boolean withScores);
  }

  private record FailedShare(double share, double limit) implements Check {
    @Override
    public boolean passed() {
      return share <= limit + Gate.ROUNDING;
    }

    @Override
    public String sentence() {
      return Measure.RANK1.show(share)
          + " of the images failed, and "
          + Measure.RANK1.show(limit)
          + " may";
    }

    @Override
    public Map<String, @Nullable Object> entry() {
      return Gates.entry("failed", "inputs", share, limit, passed());
    }
  }

  /**
   * Each gate on each result, and then the one on the inputs.
   *
   * @param caveats gets a sentence for each drop that passes only because it may be chance, and
   *     each changed recipe
   */
  public List<Check> check(
      List<Result> results, Accounting inputs, Probes written, List<String> caveats) {
    Map<Result.Name, ProbeSet> probes =
        gates.stream().anyMatch(Gate::needsProbes)
            ? written.read(results.stream().map(Result::name).toList(), !Double.isNaN(threshold))
            : Map.of();
    List<Check> checks = new ArrayList<>();
    for (Result result : results) {
      Map<Metric, Estimate> estimates = new LinkedHashMap<>();
      result
          .summary()
          .estimates()
          .forEach((measure, estimate) -> estimates.put(Metric.of(measure), estimate));
      Side now =
          Side.of(
              SavedResult.of(result),
              estimates,
              probes.getOrDefault(result.name(), ProbeSet.NONE),
              threshold);
      Optional.ofNullable(baseline.get(result.name()))
          .flatMap(before -> before.result().changeOfRecipe(now.result()))
          .filter(caveat -> !caveats.contains(caveat))
          .ifPresent(caveats::add);
      for (Gate gate : gates) {
        Side before = gate.kind() == Gate.Kind.LEVEL ? null : baseline.get(result.name());
        if (gate.kind() == Gate.Kind.LEVEL || before != null) {
          MetricCheck check = MetricCheck.of(gate, now, before);
          checks.add(check);
          if (check.isInDoubt()) {
            caveats.add("A gate passed, though " + check.sentence() + ".");
          }
        }
      }
    }
    if (greatestFailedShare != null) {
      checks.add(new FailedShare(inputs.failedShare(), greatestFailedShare));
    }
    return checks;
  }

  static Map<String, @Nullable Object> entry(
      String gate, String of, double value, double limit, boolean passed) {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("gate", gate);
    entry.put("of", of);
    entry.put("value", Double.isNaN(value) ? null : value);
    entry.put("limit", limit);
    entry.put("passed", passed);
    return entry;
  }
}
