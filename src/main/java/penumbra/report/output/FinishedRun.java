package penumbra.report.output;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.error.Secrets;
import penumbra.eval.compare.Comparison;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.Result;
import penumbra.match.Candidate;
import penumbra.source.Label;
import penumbra.source.table.CsvReader;
import penumbra.storage.Storage;

/** Reads back the output folder of an evaluation. */
public final class FinishedRun {
  private final Storage storage;
  private final Path folder;
  private final String command;
  private final JsonNode results;
  private final List<Result.Name> names = new ArrayList<>();

  /** From the folder, or its {@code metrics.json}. */
  public FinishedRun(Storage storage, String location) {
    this.storage = storage;
    Path given = storage.locate(location);
    folder = given.getName().equals(OutputFolder.METRICS) ? given.getParent() : given;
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

  /** The name of the command that made it. */
  public String command() {
    return command;
  }

  public List<Result.Name> names() {
    return names;
  }

  public double rank1(Result.Name name) {
    JsonNode rank1 = results.path(names.indexOf(name)).path(Measure.RANK1.key());
    if (!rank1.isNumber()) {
      throw damaged(OutputFolder.METRICS, "'" + name + "' has no rank1");
    }
    return rank1.asDouble();
  }

  /** Some of its results, with their probes and draws. */
  public Map<Result.Name, Comparison.Side> sides(Collection<Result.Name> wanted) {
    JsonNode resamples = json(ResultFiles.RESAMPLES);
    Map<Result.Name, Comparison.Side> sides = new HashMap<>();
    for (Result.Name name : wanted) {
      int index = names.indexOf(name);
      sides.put(
          name,
          new Comparison.Side(
              name, estimates(results.path(index), resamples.path(index)), new LinkedHashMap<>()));
    }
    Path file = file(TrialFiles.PROBES);
    try (CsvReader table =
        CsvReader.open(storage, file, "method", "condition", "probe", "truth", "outcome", "rank")) {
      while (table.next()) {
        Comparison.Side side =
            sides.get(new Result.Name(cell(table, "method"), cell(table, "condition")));
        if (side != null) {
          Comparison.Key key =
              new Comparison.Key(
                  cell(table, "split"), Secrets.hide(cell(table, "probe")), cell(table, "truth"));
          side.probes().put(key, probe(table, key));
        }
      }
    }
    return sides;
  }

  private Map<Measure, Estimate> estimates(JsonNode result, JsonNode draws) {
    Map<Measure, Estimate> estimates = new EnumMap<>(Measure.class);
    for (Measure measure : Measure.ALL) {
      JsonNode value = result.path(measure.key());
      if (value.isNumber()) {
        try {
          double[] resamples = ResultFiles.decode(draws.path(measure.key()).asText());
          estimates.put(measure, new Estimate(value.asDouble(), resamples, 0, Double.NaN, null));
        } catch (IllegalArgumentException e) {
          throw damaged(ResultFiles.RESAMPLES, "it is damaged");
        }
      }
    }
    return estimates;
  }

  private static ProbeResult probe(CsvReader table, Comparison.Key key) {
    String first = cell(table, "first");
    return ProbeResult.ranked(
        new Label(key.probe(), key.truth(), Map.of()),
        !cell(table, "outcome").equals("stranger"),
        cell(table, "rank").isEmpty() ? 0 : (int) table.number(table.column("rank")),
        first.isEmpty() ? null : new Candidate(first, Double.NaN));
  }

  private static String cell(CsvReader table, String column) {
    return table.text(table.column(column));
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
