package penumbra.report.output;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.eval.compare.Comparison.Side;
import penumbra.eval.compare.Metric;
import penumbra.eval.compare.ProbeSet;
import penumbra.eval.compare.SavedResult;
import penumbra.eval.measure.Breakdown;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Interval;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;
import penumbra.source.table.CsvReader;
import penumbra.storage.Storage;

/** Reads back the output folder of an evaluation. */
public final class FinishedRun {
  private final Storage storage;
  private final Path folder;
  private final int place;
  private final String label;
  private final String command;
  private final JsonNode results;
  private final List<Result.Name> names = new ArrayList<>();

  /** From the folder, or its {@code metrics.json}. */
  public FinishedRun(Storage storage, String location) {
    this(storage, location, 0, location);
  }

  /** As one of several, with its place among them and a short name. */
  public FinishedRun(Storage storage, String location, int place, String label) {
    this.storage = storage;
    this.place = place;
    this.label = label;
    folder = folder(storage, location);
    JsonNode metrics = json(OutputFolder.METRICS);
    command = metrics.path("command").path(0).asText();
    results = metrics.path("results");
    for (JsonNode result : results) {
      names.add(new Result.Name(result.path("method").asText(), result.path("condition").asText()));
    }
    if (names.isEmpty()) {
      throw damaged(OutputFolder.METRICS, "it holds no results");
    }
  }

  public static Path folder(Storage storage, String location) {
    Path given = storage.locate(location);
    return given.getName().equals(OutputFolder.METRICS) ? given.getParent() : given;
  }

  /** The name of the command that made it. */
  public String command() {
    return command;
  }

  public List<Result.Name> names() {
    return names;
  }

  /** Some of its results from {@code metrics.json} alone, so with no draws and no probes. */
  public Map<Result.Name, Side> values(Collection<Result.Name> wanted) {
    Map<Result.Name, Side> sides = new LinkedHashMap<>();
    wanted.forEach(
        name -> sides.put(name, new Side(saved(name), Map.of(), ProbeSet.NONE, Double.NaN)));
    return sides;
  }

  /**
   * Some of its results, with their probes and draws.
   *
   * @param threshold at which to count FPIR and FNIR, or NaN
   */
  public Map<Result.Name, Side> sides(Collection<Result.Name> wanted, double threshold) {
    JsonNode resamples = json(ResultFiles.RESAMPLES);
    Map<Result.Name, ProbeSet> probes = probes(wanted, !Double.isNaN(threshold));
    Map<Result.Name, Side> sides = new LinkedHashMap<>();
    for (Result.Name name : wanted) {
      SavedResult result = saved(name);
      sides.put(
          name,
          Side.of(
              result,
              estimates(result, resamples.path(names.indexOf(name))),
              Objects.requireNonNull(probes.get(name)),
              threshold));
    }
    return sides;
  }

  /**
   * Each person's own value of a metric, as far as the run's files tell it.
   *
   * @param threshold of FPIR and FNIR
   */
  public Map<String, Double> byPerson(Result.Name name, Metric metric, double threshold) {
    boolean byRank = metric.is(Measure.Kind.RANK);
    if (!byRank && !metric.needsThreshold() && !metric.is(Measure.Kind.FNIR)) {
      return groups(name, metric);
    }
    Map<String, Double> own = new HashMap<>();
    for (JsonNode split : results.path(names.indexOf(name)).path("splits")) {
      own.put(
          split.path("split").asText(),
          split.path("thresholds").path(metric.key()).asDouble(threshold));
    }
    return Objects.requireNonNull(probes(List.of(name), !byRank).get(name))
        .byPerson(metric, split -> own.getOrDefault(split, threshold));
  }

  /**
   * The points of one line of {@code plots/FIGURE.csv}, as x and y: none if the run has no such.
   */
  public double[][] curve(String figure, Result.Name name) throws IOException {
    Path file = file("plots/" + figure + ".csv");
    DoubleStream.Builder x = DoubleStream.builder();
    DoubleStream.Builder y = DoubleStream.builder();
    if (storage.fileSystem(file).exists(file)) {
      try (CsvReader table = CsvReader.open(storage, file, "series")) {
        while (table.next()) {
          if (table.text(0).equals(name.toString())) {
            x.add(table.number(1));
            y.add(table.number(2));
          }
        }
      }
    }
    return new double[][] {x.build().toArray(), y.build().toArray()};
  }

  private Map<Result.Name, ProbeSet> probes(Collection<Result.Name> wanted, boolean withScores) {
    return new ProbeFiles(storage, this::file).read(wanted, withScores);
  }

  private Map<String, Double> groups(Result.Name name, Metric metric) {
    Map<String, Double> values = new HashMap<>();
    try (CsvReader table =
        CsvReader.open(
            storage, file(ResultFiles.GROUPS), "method", "condition", "column", "value")) {
      int column = table.column(metric.key().toLowerCase(Locale.ROOT));
      while (table.next()) {
        if (ProbeFiles.cell(table, "column").equals(Breakdown.PERSON)
            && name.equals(ProbeFiles.name(table))
            && !table.isMissing(column)) {
          values.put(ProbeFiles.cell(table, "value"), table.number(column));
        }
      }
    }
    return values;
  }

  private SavedResult saved(Result.Name name) {
    JsonNode result = results.path(names.indexOf(name));
    Map<Metric, SavedResult.Value> values = new LinkedHashMap<>();
    for (Measure measure : Measure.ALL) {
      JsonNode value = result.path(measure.key());
      JsonNode range = result.path("intervals").path(measure.key());
      if (value.isNumber()) {
        values.put(
            Metric.of(measure),
            new SavedResult.Value(
                value.asDouble(),
                range.isArray()
                    ? Optional.of(new Interval(range.path(0).asDouble(), range.path(1).asDouble()))
                    : Optional.empty()));
      }
    }
    return new SavedResult(
        place,
        label,
        name,
        result.path("recipe").asText(""),
        result.path("probes").asLong(),
        values);
  }

  private Map<Metric, Estimate> estimates(SavedResult result, JsonNode draws) {
    Map<Metric, Estimate> estimates = new LinkedHashMap<>();
    try {
      result
          .values()
          .forEach((metric, value) ->
              estimates.put(
                  metric,
                  new Estimate(
                      value.value(),
                      ResultFiles.decode(draws.path(metric.key()).asText()),
                      0,
                      Double.NaN,
                      null)));
    } catch (IllegalArgumentException e) {
      throw damaged(ResultFiles.RESAMPLES, "it is damaged");
    }
    return estimates;
  }

  private Path file(String name) {
    try {
      return OutputFolder.fileOfRun(storage, folder, name);
    } catch (IOException e) {
      throw Storage.unreadable(Storage.show(folder), e);
    }
  }

  private JsonNode json(String name) {
    Path file = file(name);
    try (InputStream in = storage.open(file)) {
      return Json.MAPPER.readTree(in);
    } catch (JsonProcessingException e) {
      throw damaged(name, "it is not JSON");
    } catch (IOException e) {
      throw Storage.unreadable(Storage.show(file), e);
    }
  }

  private InputException damaged(String name, String cause) {
    return new InputException(
        "Cannot use '"
            + Storage.show(Storage.resolve(folder, name))
            + "': "
            + cause
            + ". Give the output folder of evaluate, run, scale or metrics.");
  }
}
