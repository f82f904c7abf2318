package penumbra.eval.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.ProbeResult;

/**
 * How a second result differs from a first. With the same probes every difference is paired. With
 * some in common, what can be counted anew on those is paired, and the rest is not.
 *
 * @param shared how many probes both have, counted in each split
 * @param unshared how many only one has
 * @param ranked whether both have ranks, without which no probe is right or wrong
 * @param changes the probes that one got right and the other did not
 */
public record Comparison(
    SavedResult first,
    SavedResult second,
    int shared,
    int unshared,
    boolean ranked,
    Map<Metric, Difference> differences,
    List<Change> changes) {
  /**
   * A result with all that it takes to pair it.
   *
   * @param threshold of {@link Metric#FPIR} and {@link Metric#FNIR}, or NaN
   */
  public record Side(
      SavedResult result, Map<Metric, Estimate> estimates, ProbeSet probes, double threshold) {
    /** With the errors at the threshold, if there is one, among its estimates and values. */
    public static Side of(
        SavedResult result, Map<Metric, Estimate> estimates, ProbeSet probes, double threshold) {
      Map<Metric, Estimate> all = new LinkedHashMap<>(estimates);
      Map<Metric, SavedResult.Value> values = new HashMap<>(result.values());
      if (!Double.isNaN(threshold) && result.values().containsKey(Metric.of(Measure.RANK1))) {
        probes
            .errorsAt(threshold)
            .forEach((metric, estimate) -> {
              all.put(metric, estimate);
              values.put(metric, SavedResult.Value.of(estimate));
            });
      }
      return new Side(
          new SavedResult(
              result.place(),
              result.run(),
              result.name(),
              result.recipe(),
              result.probes(),
              values),
          all,
          probes,
          threshold);
    }

    private boolean hasRanks() {
      return estimates.containsKey(Metric.of(Measure.RANK1));
    }

    private Map<Metric, Estimate> countedOn(ProbeSet some) {
      Map<Metric, Estimate> counted = some.ranks();
      if (!Double.isNaN(threshold)) {
        counted.putAll(some.errorsAt(threshold));
      }
      return counted;
    }
  }

  public record Change(ProbeSet.Key key, ProbeResult first, ProbeResult second) {
    public boolean isFixed() {
      return second.rank() == 1;
    }
  }

  public static Comparison of(Side first, Side second) {
    return of(first, second, 0);
  }

  /** To look for a drop, where a few shared probes must not speak for a run of mostly new ones. */
  static Comparison forDrop(Side first, Side second) {
    return of(first, second, second.probes.probes().size() / 2);
  }

  /**
   * @param tooFew so many shared probes are not worth counting anew
   */
  private static Comparison of(Side first, Side second, int tooFew) {
    boolean ranked = first.hasRanks() && second.hasRanks();
    List<ProbeSet.Key> shared = new ArrayList<>();
    List<Change> changes = new ArrayList<>();
    first
        .probes
        .probes()
        .forEach((key, before) -> {
          ProbeResult after = second.probes.probes().get(key);
          if (after != null
              && (!ranked || after.mated() == before.mated())
              && first.probes.hasSamePartners(second.probes, key)) {
            shared.add(key);
            if (ranked && (before.rank() == 1) != (after.rank() == 1)) {
              changes.add(new Change(key, before, after));
            }
          }
        });
    int unshared = first.probes.probes().size() + second.probes.probes().size() - 2 * shared.size();
    Map<Metric, Difference> differences = new LinkedHashMap<>();
    add(
        first.estimates,
        second.estimates,
        first.probes,
        first.hasRanks(),
        unshared == 0,
        differences);
    if (unshared > 0 && ranked && shared.size() > tooFew) {
      ProbeSet common = first.probes.only(shared);
      add(
          first.countedOn(common),
          second.countedOn(second.probes.only(shared)),
          common,
          true,
          true,
          differences);
    }
    return new Comparison(
        first.result, second.result, shared.size(), unshared, ranked, differences, changes);
  }

  public long fixed() {
    return changes.stream().filter(Change::isFixed).count();
  }

  public long broken() {
    return changes.size() - fixed();
  }

  private static void add(
      Map<Metric, Estimate> before,
      Map<Metric, Estimate> after,
      ProbeSet probes,
      boolean ranked,
      boolean paired,
      Map<Metric, Difference> differences) {
    long usual = probes.attempts(Metric.FNIR, ranked);
    before.forEach((metric, estimate) -> {
      Estimate other = after.get(metric);
      if (other != null) {
        long attempts = metric.equals(Metric.FPIR) ? probes.attempts(metric, ranked) : usual;
        differences.put(metric, new Difference(metric, estimate, other, attempts, paired));
      }
    });
  }
}
