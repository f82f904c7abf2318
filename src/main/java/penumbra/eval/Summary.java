package penumbra.eval;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The measures of some probes. Over several splits, each figure is a mean.
 *
 * @param strangers the probes of people who are not in the gallery
 * @param inGallery the probes whose pixels somebody was enrolled from
 * @param estimates of the measures that could be taken
 */
public record Summary(
    double probes,
    double failed,
    double strangers,
    double inGallery,
    Map<Measure, Estimate> estimates) {
  static Summary of(List<ProbeResult> probes, Map<Measure, Estimate> estimates) {
    int failed = 0;
    int strangers = 0;
    int inGallery = 0;
    for (ProbeResult probe : probes) {
      failed += probe.failed() ? 1 : 0;
      strangers += probe.mated() ? 0 : 1;
      inGallery += probe.inGallery() ? 1 : 0;
    }
    return new Summary(probes.size(), failed, strangers, inGallery, estimates);
  }

  static Summary mean(List<Summary> splits) {
    if (splits.size() == 1) {
      return splits.get(0);
    }
    Map<Measure, Estimate> means = new EnumMap<>(Measure.class);
    for (Measure measure : splits.get(0).estimates.keySet()) {
      Estimate mean = Estimate.mean(splits.stream().map(split -> split.get(measure)).toList());
      if (mean.isMeasurable()) {
        means.put(measure, mean);
      }
    }
    return new Summary(
        mean(splits, Summary::probes),
        mean(splits, Summary::failed),
        mean(splits, Summary::strangers),
        mean(splits, Summary::inGallery),
        means);
  }

  public Estimate get(Measure measure) {
    return estimates.getOrDefault(measure, Estimate.NONE);
  }

  static <T> double mean(List<T> splits, ToDoubleFunction<T> figure) {
    return splits.stream().mapToDouble(figure).average().orElseThrow();
  }
}
