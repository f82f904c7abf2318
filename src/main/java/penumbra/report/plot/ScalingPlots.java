package penumbra.report.plot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.eval.measure.SplitResult;
import penumbra.report.output.ResultFiles;
import penumbra.report.plot.Plot.Series;
import penumbra.report.plot.Plot.Style;

/** Error, time and memory against gallery size, with a line a method, by file name. */
public record ScalingPlots(List<Result> results) {
  public Map<String, Figure> all() {
    Map<String, Figure> plots = new LinkedHashMap<>();
    List<Series> rank1 = bySize(result -> result.summary().get(Measure.RANK1).value());
    Axis people = logAround("People in the gallery", rank1, Series::x);
    Axis found = Plots.upToOne("Rank-1", rank1);
    plots.put(
        "rank1-by-size",
        new Plot("Rank-1", "For the same probes at every size.", people, found, Style.DOTS, rank1));
    for (Measure fnir : ResultFiles.measured(results)) {
      if (fnir.kind() == Measure.Kind.FNIR) {
        List<Series> lines = bySize(result -> result.summary().get(fnir).value());
        Axis missed =
            Axis.linear("FNIR", 0, Math.max(0.05, Plots.greatest(lines, Series::y)), true);
        String caption = "Misses, with the threshold set anew at each size.";
        plots.put(
            fnir.key().replace("@", "-at-") + "-by-size",
            new Plot(fnir.title(), caption, people, missed, Style.DOTS, lines));
      }
    }
    plots.put(
        "throughput-by-size",
        cost(
            "Search",
            "Probes a second",
            "Decoding and writing candidates included.",
            people,
            ResultFiles::probesASecond));
    plots.put(
        "enrolment-by-size",
        cost(
            "Enrolment",
            "Seconds",
            "Each gallery is enrolled from nothing.",
            people,
            result -> result.mean(split -> split.cost().enrolSeconds())));
    plots.put(
        "model-by-size",
        cost(
            "Model size",
            "Megabytes",
            "All templates, as they are held in memory.",
            people,
            result -> result.mean(split -> split.cost().modelBytes()) / 1e6));
    return plots;
  }

  private Plot cost(
      String title, String unit, String caption, Axis people, ToDoubleFunction<Result> figure) {
    List<Series> lines = bySize(figure);
    return new Plot(title, caption, people, logAround(unit, lines, Series::y), Style.DOTS, lines);
  }

  private List<Series> bySize(ToDoubleFunction<Result> figure) {
    List<Series> lines = new ArrayList<>();
    for (String method : results.stream().map(r -> r.name().method()).distinct().toList()) {
      List<Result> own = results.stream().filter(r -> r.name().method().equals(method)).toList();
      lines.add(
          new Series(
              method,
              lines.size() < Plot.COLOURS.size() ? Plot.COLOURS.get(lines.size()) : "",
              own.stream().mapToDouble(result -> result.mean(SplitResult::people)).toArray(),
              own.stream().mapToDouble(figure).toArray()));
    }
    return lines;
  }

  private static Axis logAround(String title, List<Series> lines, Function<Series, double[]> part) {
    return Axis.log(title, Plots.least(lines, part), Plots.greatest(lines, part));
  }
}
