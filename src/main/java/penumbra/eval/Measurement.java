package penumbra.eval;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import penumbra.eval.Measure.Kind;

/** Takes every measure of a set of probes. */
final class Measurement {
  private static final Map<Kind, List<Measure>> BY_KIND = new EnumMap<>(Kind.class);

  static {
    for (Kind kind : Kind.values()) {
      BY_KIND.put(kind, Measure.of(kind));
    }
  }

  private final List<ProbeResult> probes;
  private final Map<Measure, Estimate> estimates = new EnumMap<>(Measure.class);

  Measurement(List<ProbeResult> probes) {
    this.probes = probes;
  }

  /** Only those that could be measured. */
  Map<Measure, Estimate> estimates() {
    return estimates;
  }

  /** Here and below, there are no intervals without people to resample. */
  void ranks(@Nullable Resampling people) {
    of(Kind.RANK).forEach(measure -> rank(measure, people));
  }

  void rank(Measure measure, @Nullable Resampling people) {
    int rank = (int) measure.point();
    int mated = 0;
    int found = 0;
    for (ProbeResult probe : probes) {
      mated += probe.mated() ? 1 : 0;
      found += probe.foundWithin(rank) ? 1 : 0;
    }
    if (mated > 0) {
      double share = found / (double) mated;
      double[] draws =
          draws(
              people,
              share,
              some -> some.ratio(probes, p -> p.foundWithin(rank) ? 1 : 0, p -> p.mated() ? 1 : 0));
      estimates.put(measure, new Estimate(share, draws, mated, Double.NaN));
    }
  }

  void errors(Question question, Roc roc, @Nullable Resampling people) {
    if (!roc.isMeasurable()) {
      return;
    }
    List<Measure> points =
        switch (question) {
          case VERIFICATION -> of(Kind.FNMR);
          case OPEN_SET -> of(Kind.FNIR);
          case REJECTION -> List.of();
        };
    double[] rates = points.stream().mapToDouble(Measure::point).toArray();
    ResampledRoc resampled =
        people == null ? null : new ResampledRoc(people, question, probes, roc, rates);
    Taker taker =
        (measure, value, threshold, places) ->
            estimates.put(
                measure,
                new Estimate(
                    value,
                    resampled == null
                        ? ProbeResult.NO_SCORES
                        : draws(people, value, some -> places.apply(resampled)),
                    roc.genuine().count(),
                    threshold));
    if (question == Question.REJECTION) {
      taker.take(Measure.REJECTION_AUC, roc.area(), Double.NaN, ResampledRoc::area);
    }
    if (question == Question.VERIFICATION) {
      double threshold = roc.equalErrorThreshold();
      taker.take(Measure.AUC, roc.area(), Double.NaN, ResampledRoc::area);
      taker.take(Measure.EER, roc.meanError(threshold), threshold, ResampledRoc::equalError);
    }
    for (Measure point : points) {
      roc.impostors()
          .thresholdAt(point.point())
          .ifPresent(
              threshold ->
                  taker.take(
                      point,
                      roc.falseNonMatchRate(threshold),
                      threshold,
                      all -> all.misses(points.indexOf(point))));
    }
  }

  /** The 1:1 errors at a threshold that was chosen elsewhere. */
  void errorsAt(double threshold, Roc roc, Resampling people) {
    if (!roc.isMeasurable()) {
      return;
    }
    double[] matches =
        people.ratio(
            probes,
            probe -> Question.countAccepted(probe.impostors(), threshold),
            probe -> probe.impostors().length);
    double[] misses =
        people.ratio(
            probes,
            probe -> probe.genuine().length - Question.countAccepted(probe.genuine(), threshold),
            probe -> probe.genuine().length);
    double[] values = {
      roc.falseMatchRate(threshold), roc.falseNonMatchRate(threshold), roc.meanError(threshold)
    };
    double[][] places = {matches, misses, Curves.mean(List.of(matches, misses))};
    List<Measure> measures = List.of(Measure.DEV_FMR, Measure.DEV_FNMR, Measure.DEV_HTER);
    for (int i = 0; i < values.length; i++) {
      long attempts = (i == 0 ? roc.impostors() : roc.genuine()).count();
      estimates.put(
          measures.get(i),
          new Estimate(values[i], people.around(values[i], places[i]), attempts, threshold));
    }
  }

  private static List<Measure> of(Kind kind) {
    return BY_KIND.getOrDefault(kind, List.of());
  }

  private static double[] draws(
      @Nullable Resampling people, double exact, Function<Resampling, double[]> places) {
    return people == null ? ProbeResult.NO_SCORES : people.around(exact, places.apply(people));
  }

  private interface Taker {
    void take(
        Measure measure, double value, double threshold, Function<ResampledRoc, double[]> places);
  }
}
