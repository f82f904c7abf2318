package penumbra.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import penumbra.report.output.CandidateTable;
import penumbra.report.output.OutputFolder;
import penumbra.search.ChunkResult;
import penumbra.search.Decisions;
import penumbra.source.Sample;

/** Writes a search's candidates, which the executors format. */
public enum CandidateFiles {
  /** One file, which the driver appends to. */
  CSV(CandidateTable.CSV),
  /** A folder of files, straight from the executors. */
  PARQUET(CandidateTable.PARQUET);

  private record Part<T>(Decisions decisions, T written) implements Serializable {}

  public final String file;

  CandidateFiles(String file) {
    this.file = file;
  }

  public Decisions write(
      Engine engine,
      Search<Void> search,
      List<Sample> probes,
      CandidateTable table,
      boolean reviewed,
      OutputFolder output)
      throws IOException {
    AtomicReference<Decisions> total =
        new AtomicReference<>(Decisions.of(List.of(), table.thresholds(), false));
    if (this == CSV) {
      try (OutputStream out = output.create(file)) {
        out.write(table.csvHeader());
        search.run(
            probes,
            found -> part(table, found, reviewed, table.csv(found.outcomes())),
            part -> {
              total.accumulateAndGet(part.decisions, Decisions::plus);
              CandidateTable.append(part.written, out);
            });
      }
    } else {
      PartFiles files = new PartFiles(engine.sharedStorage(), output.staged(file), false);
      List<String> names = new ArrayList<>();
      search.run(
          probes,
          found -> writeParquet(table, found, reviewed, files),
          part -> {
            total.accumulateAndGet(part.decisions, Decisions::plus);
            names.add(part.written);
          });
      files.finish(names, output);
    }
    return Objects.requireNonNull(total.get());
  }

  private static Part<String> writeParquet(
      CandidateTable table, ChunkResult<Void> found, boolean reviewed, PartFiles files) {
    String name = String.format(Locale.ROOT, "part-%06d.parquet", found.index());
    return files.write(
        name,
        out -> {
          table.parquet(found.outcomes(), out);
          return part(table, found, reviewed, name);
        });
  }

  private static <T> Part<T> part(
      CandidateTable table, ChunkResult<Void> found, boolean reviewed, T written) {
    return new Part<>(Decisions.of(found.outcomes(), table.thresholds(), reviewed), written);
  }
}
