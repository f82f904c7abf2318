package penumbra.report.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import penumbra.eval.measure.Curves;
import penumbra.eval.measure.Histogram;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.report.plot.Plot.Series;
import penumbra.report.plot.Plot.Style;

/** The line plots of a run's results, by file name. A plot with nothing to show is left out. */
public final class Plots {
  private static final String FMR = "False match rate";

  private final List<Result> results;
  private final List<Result> drawn;

  public Plots(List<Result> results) {
    this.results = results;
    List<Result> best =
        results.stream()
            .sorted(Comparator.comparingDouble(r -> -r.summary().get(Measure.RANK1).value()))
            .limit(Plot.COLOURS.size())
            .toList();
    drawn = results.stream().filter(result -> place(best, result) >= 0).toList();
  }

  /** All results if there are colours enough, or else those with the best rank-1. */
  public List<Result> drawn() {
    return drawn;
  }

  /** Empty if it is not drawn. */
  public String colour(Result result) {
    int place = place(drawn, result);
    return place < 0 ? "" : Plot.COLOURS.get(place);
  }

  public Map<String, Figure> curves() {
    Map<String, Figure> plots = new LinkedHashMap<>();
    List<Series> cmc = lines(Curves::cmc, i -> i + 1);
    if (!cmc.isEmpty()) {
      int ranks = cmc.stream().mapToInt(line -> line.x().length).max().orElse(1);
      Axis round = Axis.linear("Rank", 0, Math.max(5, ranks), false);
      List<Double> ticks =
          DoubleStream.concat(DoubleStream.of(1), round.ticks().stream().mapToDouble(t -> t))
              .filter(tick -> tick >= 1 && tick <= ranks)
              .distinct()
              .boxed()
              .toList();
      plots.put(
          "cmc",
          new Plot(
              "Identification (CMC)",
              "How often the right person is among the first candidates.",
              new Axis("Rank", Axis.Scale.LINEAR, 1, Math.max(2, ranks), ticks, false),
              upToOne("Identification rate", cmc),
              ranks <= 20 ? Style.DOTS : Style.LINE,
              cmc));
    }
    addVerification(plots);
    addOpenSet(plots);
    return plots;
  }

  public static Optional<Plot> histogram(Result result) {
    Histogram bins = result.splits().get(0).histogram();
    if (bins == null) {
      return Optional.empty();
    }
    double[] x = array(bins.genuine().length, bin -> bins.low() + (bin + 0.5) * bins.width());
    List<Series> lines =
        List.of(
            new Series("Genuine", Plot.COLOURS.get(2), x, bins.genuine()),
            new Series("Impostor", "#667085", x, bins.impostors()));
    return Optional.of(
        new Plot(
            result.name().toString(),
            "1:1 scores" + (result.splits().size() > 1 ? " of the first split." : "."),
            Axis.linear("Score", x[0], x[x.length - 1], false),
            Axis.linear("Share of scores", 0, greatest(lines, Series::y), true),
            Style.AREA,
            lines));
  }

  private void addVerification(Map<String, Figure> plots) {
    List<Series> misses = lines(Curves::nonMatches, Curves::logRate);
    if (misses.isEmpty()) {
      return;
    }
    List<Series> hits =
        lines(c -> array(c.nonMatches().length, i -> 1 - c.nonMatches()[i]), Curves::logRate);
    double lowest = Math.min(0.1, least(misses, Series::x));
    plots.put(
        "roc",
        new Plot(
            "Verification (ROC)",
            "1:1 checks, down to the lowest rate that the impostor pairs can measure.",
            Axis.log(FMR, lowest, 1),
            upToOne("True match rate", hits),
            Style.LINE,
            hits));
    plots.put(
        "det",
        new Plot(
            "Verification (DET)",
            "Both errors on normal-deviate axes. A curve ends where no non-match is left.",
            Axis.probit(FMR, Math.min(0.01, lowest), 0.8),
            Axis.probit(
                "False non-match rate",
                Math.max(1e-6, Math.min(0.01, least(misses, Series::y))),
                0.95),
            Style.LINE,
            misses));
  }

  private void addOpenSet(Map<String, Figure> plots) {
    List<Series> misses = lines(Curves::nonIdentifications, Curves::logRate);
    if (!misses.isEmpty()) {
      plots.put(
          "open-set",
          new Plot(
              "Open-set identification",
              "Enrolled people who are not first or not above the threshold, against strangers who are.",
              Axis.log(
                  "False positive identification rate", Math.min(0.1, least(misses, Series::x)), 1),
              Axis.linear(
                  "False negative identification rate",
                  0,
                  Math.max(0.05, greatest(misses, Series::y)),
                  true),
              Style.LINE,
              misses));
    }
    List<Series> accepted = lines(Curves::acceptances, Curves::evenRate);
    if (!accepted.isEmpty()) {
      plots.put(
          "rejection",
          new Plot(
              "Rejection by confidence (ROC)",
              "Accepting a probe when λ, the second-best distance over the best, is high.",
              Axis.linear("Strangers accepted", 0, 1, true),
              Axis.linear("Enrolled people accepted", 0, 1, true),
              Style.LINE,
              accepted));
    }
  }

  private List<Series> lines(Function<Curves, double[]> curve, IntToDoubleFunction x) {
    List<Series> lines = new ArrayList<>();
    for (Result result : results) {
      double[] y = curve.apply(result.curves());
      if (y.length > 0) {
        lines.add(new Series(result.name().toString(), colour(result), array(y.length, x), y));
      }
    }
    return lines;
  }

  static Axis upToOne(String title, List<Series> lines) {
    return Axis.linear(title, Math.min(0.99, values(lines, Series::y).min().orElse(0)), 1, true);
  }

  /** Above zero. */
  static double least(List<Series> lines, Function<Series, double[]> part) {
    return values(lines, part).filter(value -> value > 0).min().orElse(1);
  }

  static double greatest(List<Series> lines, Function<Series, double[]> part) {
    return values(lines, part).max().orElse(1);
  }

  /** Of the points that are drawn. */
  private static DoubleStream values(List<Series> lines, Function<Series, double[]> part) {
    return lines.stream()
        .filter(line -> !line.colour().isEmpty())
        .flatMapToDouble(
            line ->
                IntStream.range(0, line.y().length)
                    .filter(i -> !Double.isNaN(line.y()[i]))
                    .mapToDouble(i -> part.apply(line)[i]));
  }

  private static double[] array(int length, IntToDoubleFunction value) {
    double[] array = new double[length];
    Arrays.setAll(array, value);
    return array;
  }

  private static int place(List<Result> among, Result result) {
    return among.stream().map(Result::name).toList().indexOf(result.name());
  }
}
