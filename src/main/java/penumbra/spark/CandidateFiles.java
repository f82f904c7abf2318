package penumbra.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
      OutputFolder output)
      throws IOException {
    List<Decisions> decisions = new ArrayList<>();
    if (this == CSV) {
      try (OutputStream out = output.create(file)) {
        out.write(table.csvHeader());
        search.run(
            probes,
            found -> part(table, found, table.csv(found.outcomes())),
            part -> {
              decisions.add(part.decisions);
              CandidateTable.append(part.written, out);
            });
      }
    } else {
      PartFiles files = new PartFiles(engine.sharedStorage(), output.staged(file), false);
      List<String> names = new ArrayList<>();
      search.run(
          probes,
          found -> writeParquet(table, found, files),
          part -> {
            decisions.add(part.decisions);
            names.add(part.written);
          });
      files.finish(names, output);
    }
    return Decisions.sum(decisions);
  }

  private static Part<String> writeParquet(
      CandidateTable table, ChunkResult<Void> found, PartFiles files) {
    String name = String.format(Locale.ROOT, "part-%06d.parquet", found.index());
    return files.write(
        name,
        out -> {
          table.parquet(found.outcomes(), out);
          return part(table, found, name);
        });
  }

  private static <T> Part<T> part(CandidateTable table, ChunkResult<Void> found, T written) {
    return new Part<>(Decisions.of(found.outcomes(), table.thresholds()), written);
  }
}
