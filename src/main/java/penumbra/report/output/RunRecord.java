package penumbra.report.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import penumbra.error.Secrets;
import penumbra.source.Accounting;
import penumbra.source.Unused;

/** What every run records about itself, in {@code metrics.json} and {@code inputs.csv}. */
public final class RunRecord {
  public static final String INPUTS = "inputs.csv";
  public static final String VERSION =
      Objects.requireNonNullElse(
          RunRecord.class.getPackage().getImplementationVersion(), "unpackaged");

  private final long start = System.nanoTime();
  private final List<String> arguments;
  private final Map<String, Object> entries = new LinkedHashMap<>();
  private final Map<String, String> versions = new LinkedHashMap<>();
  private final Map<String, Double> seconds = new LinkedHashMap<>();

  public RunRecord(List<String> arguments) {
    this.arguments = arguments.stream().map(Secrets::hide).toList();
    versions.put("penumbra", VERSION);
    versions.put("java", System.getProperty("java.version"));
    entries.put("command", this.arguments);
    entries.put("versions", versions);
  }

  /** Sets a key of {@code metrics.json} to a value that {@link Json} can write. */
  public void put(String key, Object value) {
    entries.put(key, value);
  }

  public void putVersion(String library, String version) {
    versions.put(library, version);
  }

  public List<String> arguments() {
    return arguments;
  }

  public Map<String, String> versions() {
    return versions;
  }

  /** A stage of a run. */
  public interface Work<T, E extends Exception> {
    T get() throws E;
  }

  /** Does the work, and adds its time to that of the stage. */
  public <T, E extends Exception> T timed(String stage, Work<T, E> work) throws E {
    long before = System.nanoTime();
    T result = work.get();
    add(stage, secondsSince(before));
    return result;
  }

  public void add(String stage, double time) {
    seconds.merge(stage, time, Double::sum);
  }

  /** The time of each stage so far, and the total. */
  public Map<String, Double> seconds() {
    Map<String, Double> all = new LinkedHashMap<>(seconds);
    all.put("total", secondsSince(start));
    all.replaceAll((stage, time) -> Math.round(time * 1000) / 1000.0);
    return all;
  }

  /** All that {@code metrics.json} holds so far. */
  public Map<String, Object> entries() {
    Map<String, Object> all = new LinkedHashMap<>(entries);
    all.put("seconds", seconds());
    return all;
  }

  /** Writes both files. */
  public void write(OutputFolder output, Accounting inputs) throws IOException {
    writeInputs(output.create(INPUTS), inputs);
    put("inputs", counts(inputs));
    output.write(OutputFolder.METRICS, Json.write(entries()));
  }

  /** Writes a row for each file that was not used, and closes the stream. */
  public static void writeInputs(OutputStream out, Accounting inputs) {
    try (CsvTable table = new CsvTable(out)) {
      table.add("path", "status", "reason");
      for (Unused file : inputs.unused()) {
        table.add(file.path(), file.status().word(), Secrets.hideInMessage(file.reason()));
      }
    }
  }

  public static Map<String, Long> counts(Accounting inputs) {
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put("found", inputs.found());
    counts.put("used", inputs.used());
    counts.put("skipped", inputs.skipped());
    counts.put("failed", inputs.failed());
    return counts;
  }

  /** From a reading of {@link System#nanoTime}. */
  public static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
