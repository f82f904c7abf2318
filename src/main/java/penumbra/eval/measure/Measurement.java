package penumbra.eval.measure;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import penumbra.eval.measure.Measure.Kind;

/** Takes every measure of a set of probes. */
public final class Measurement {
  private static final Map<Kind, List<Measure>> BY_KIND = new EnumMap<>(Kind.class);

  static {
    for (Kind kind : Kind.values()) {
      BY_KIND.put(kind, Measure.of(kind));
    }
  }

  private final List<ProbeResult> probes;
  private final Map<Measure, Estimate> estimates = new EnumMap<>(Measure.class);

  public Measurement(List<ProbeResult> probes) {
    this.probes = probes;
  }

  /** Only those that could be measured. */
  public Map<Measure, Estimate> estimates() {
    return estimates;
  }

  /** Here and below, there are no intervals without people to resample. */
  public void ranks(@Nullable Resampling people) {
    of(Kind.RANK).forEach(measure -> rank(measure, people));
  }

  void rank(Measure measure, @Nullable Resampling people) {
    int rank = (int) measure.point();
    ToLongFunction<ProbeResult> found = probe -> probe.foundWithin(rank) ? 1 : 0;
    ToLongFunction<ProbeResult> mated = probe -> probe.mated() ? 1 : 0;
    long attempts = probes.stream().mapToLong(mated).sum();
    if (attempts > 0) {
      double share = (double) probes.stream().mapToLong(found).sum() / (double) attempts;
      estimates.put(
          measure,
          people == null
              ? new Estimate(share, ProbeResult.NO_SCORES, attempts, Double.NaN)
              : new Estimate(
                  share,
                  people.around(share, people.ratio(probes, found, mated)),
                  attempts,
                  Double.NaN,
                  evidence(found, mated)));
    }
  }

  void errors(RocKind question, Roc roc, @Nullable Resampling people) {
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
    ToLongFunction<Measure> attempts = m -> points.contains(m) ? roc.genuine().count() : 0;
    Taker taker =
        (measure, value, threshold, places) ->
            estimates.put(
                measure,
                people == null || resampled == null
                    ? new Estimate(
                        value, ProbeResult.NO_SCORES, attempts.applyAsLong(measure), threshold)
                    : new Estimate(
                        value,
                        people.around(value, places.apply(resampled)),
                        attempts.applyAsLong(measure),
                        threshold,
                        evidence(measure, question, roc, threshold)));
    if (question == RocKind.REJECTION) {
      taker.take(Measure.REJECTION_AUC, roc.area(), Double.NaN, ResampledRoc::area);
    }
    if (question == RocKind.VERIFICATION) {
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
    ToLongFunction<ProbeResult> accepted = p -> RocKind.countAccepted(p.impostors(), threshold);
    ToLongFunction<ProbeResult> impostors = probe -> probe.impostors().length;
    ToLongFunction<ProbeResult> missed = misses(RocKind.VERIFICATION, threshold);
    ToLongFunction<ProbeResult> genuine = probe -> probe.genuine().length;
    double[] matches = people.ratio(probes, accepted, impostors);
    double[] misses = people.ratio(probes, missed, genuine);
    double[] values = {
      roc.falseMatchRate(threshold), roc.falseNonMatchRate(threshold), roc.meanError(threshold)
    };
    double[][] places = {matches, misses, Curves.mean(List.of(matches, misses))};
    long[] attempts = {roc.impostors().count(), roc.genuine().count(), 0};
    Evidence ofMatches = evidence(accepted, impostors);
    Evidence ofMisses = evidence(missed, genuine);
    Evidence[] evidence = {ofMatches, ofMisses, ofMisses.halved()};
    List<Measure> measures = List.of(Measure.DEV_FMR, Measure.DEV_FNMR, Measure.DEV_HTER);
    for (int i = 0; i < values.length; i++) {
      estimates.put(
          measures.get(i),
          new Estimate(
              values[i], people.around(values[i], places[i]), attempts[i], threshold, evidence[i]));
    }
  }

  private Evidence evidence(Measure measure, RocKind question, Roc roc, double threshold) {
    ToLongFunction<ProbeResult> genuine = probe -> question.scores(probe, true).length;
    if (measure.isArea()) {
      return Evidence.of(
          probes,
          ProbeResult::subject,
          probe -> roc.impostorsBeaten(question.scores(probe, true)) / roc.impostors().count(),
          probe -> (double) genuine.applyAsLong(probe));
    }
    Evidence ofMisses = evidence(misses(question, threshold), genuine);
    return measure == Measure.EER
        ? ofMisses.halved()
        : ofMisses.allowing(roc.missesNear(measure.point()));
  }

  private Evidence evidence(
      ToLongFunction<ProbeResult> events, ToLongFunction<ProbeResult> attempts) {
    return Evidence.of(
        probes,
        ProbeResult::subject,
        probe -> (double) events.applyAsLong(probe),
        probe -> (double) attempts.applyAsLong(probe));
  }

  private static ToLongFunction<ProbeResult> misses(RocKind question, double threshold) {
    return probe -> {
      double[] genuine = question.scores(probe, true);
      return genuine.length - RocKind.countAccepted(genuine, threshold);
    };
  }

  private static List<Measure> of(Kind kind) {
    return BY_KIND.getOrDefault(kind, List.of());
  }

  private interface Taker {
    void take(
        Measure measure, double value, double threshold, Function<ResampledRoc, double[]> places);
  }
}
