package penumbra.eval.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import penumbra.error.InputException;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Interval;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Measurement;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.Resampling;
import penumbra.eval.measure.Result;
import penumbra.eval.measure.Summary;

/**
 * How a second result differs from a first, on the probes that they share. Both are measured on the
 * same draws of people, so what is hard for both cancels.
 *
 * @param shared how many probes both have, counted in each split
 * @param unshared how many only one has; with any, only ranks can be compared
 * @param ranked whether both have ranks, without which no probe is right or wrong
 * @param changes the probes that one got right and the other did not
 */
public record Comparison(
    Result.Name first,
    Result.Name second,
    int shared,
    int unshared,
    boolean ranked,
    Map<Measure, Difference> differences,
    List<Change> changes) {
  /** A probe of one split. */
  public record Key(String split, String probe, String truth) {}

  /** A result as its output folder keeps it. */
  public record Side(
      Result.Name name, Map<Measure, Estimate> estimates, Map<Key, ProbeResult> probes) {
    private boolean hasRanks() {
      return estimates.containsKey(Measure.RANK1);
    }
  }

  public record Change(Key key, ProbeResult first, ProbeResult second) {
    public boolean isFixed() {
      return second.rank() == 1;
    }
  }

  /**
   * One measure in both results.
   *
   * @param probes how many different ones it rests on
   */
  public record Difference(Estimate first, Estimate second, long probes) {
    public double value() {
      return second.value() - first.value();
    }

    /**
     * The middle of the draws, widened as if one more probe had changed each way: draws alone call
     * four changes proof, and no change certainty.
     */
    public Optional<Interval> interval() {
      double[] draws = new double[Math.min(first.resamples().length, second.resamples().length)];
      Arrays.setAll(draws, draw -> second.resamples()[draw] - first.resamples()[draw]);
      double unseen = Interval.DEVIATIONS * Math.sqrt(2) / (double) probes;
      return Interval.ofResamples(draws)
          .map(
              range ->
                  new Interval(
                      Math.max(-1, value() - Math.hypot(value() - range.low(), unseen)),
                      Math.min(1, value() + Math.hypot(range.high() - value(), unseen))));
    }

    /** "better" or "worse" if the interval leaves out zero. */
    public String verdict(Measure measure) {
      return interval()
          .filter(range -> range.low() > 0 || range.high() < 0)
          .map(range -> (range.low() > 0) == measure.isBetterHigher() ? "better" : "worse")
          .orElse(value() == 0 ? "same" : "unclear");
    }
  }

  public static Comparison of(Side first, Side second) {
    boolean ranked = first.hasRanks() && second.hasRanks();
    List<Key> shared = new ArrayList<>();
    List<Change> changes = new ArrayList<>();
    first.probes.forEach(
        (key, before) -> {
          ProbeResult after = second.probes.get(key);
          if (after != null && (!ranked || after.mated() == before.mated())) {
            shared.add(key);
            if (ranked && (before.rank() == 1) != (after.rank() == 1)) {
              changes.add(new Change(key, before, after));
            }
          }
        });
    if (shared.isEmpty()) {
      throw new InputException(
          "The results '"
              + first.name
              + "' and '"
              + second.name
              + "' share no probe, so they cannot be paired. Run both on the same sources, with the"
              + " same protocol and seed.");
    }
    int unshared = first.probes.size() + second.probes.size() - 2 * shared.size();
    if (unshared > 0 && !ranked) {
      throw new InputException(
          "The results '"
              + first.name
              + "' and '"
              + second.name
              + "' differ in "
              + unshared
              + " probes, and a list of pairs has no ranks to compare on the rest. Score the same pairs in both.");
    }
    long probes =
        shared.stream()
            .filter(key -> !ranked || Objects.requireNonNull(first.probes.get(key)).mated())
            .map(key -> List.of(key.probe, key.truth))
            .distinct()
            .count();
    Map<Measure, Estimate> before = unshared == 0 ? first.estimates : ranks(first, shared);
    Map<Measure, Estimate> after = unshared == 0 ? second.estimates : ranks(second, shared);
    Map<Measure, Difference> differences = new EnumMap<>(Measure.class);
    before.forEach(
        (measure, estimate) -> {
          Estimate other = after.get(measure);
          if (other != null) {
            differences.put(measure, new Difference(estimate, other, probes));
          }
        });
    return new Comparison(
        first.name, second.name, shared.size(), unshared, ranked, differences, changes);
  }

  public long fixed() {
    return changes.stream().filter(Change::isFixed).count();
  }

  public long broken() {
    return changes.size() - fixed();
  }

  private static Map<Measure, Estimate> ranks(Side side, List<Key> keys) {
    Set<String> subjects = keys.stream().map(Key::truth).collect(Collectors.toSet());
    Resampling people = new Resampling(subjects);
    Map<String, List<ProbeResult>> splits = new LinkedHashMap<>();
    for (Key key : keys) {
      splits.computeIfAbsent(key.split, split -> new ArrayList<>()).add(side.probes.get(key));
    }
    Summary.Mean mean = new Summary.Mean();
    for (List<ProbeResult> probes : splits.values()) {
      Measurement measurement = new Measurement(probes);
      measurement.ranks(people);
      mean.add(Summary.of(probes, measurement.estimates()));
    }
    return mean.get(Summary.Gain.NONE).estimates();
  }
}
