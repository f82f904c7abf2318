package penumbra.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import penumbra.data.Sample;
import penumbra.data.Storage;
import penumbra.data.Unused;
import penumbra.eval.Outcome;
import penumbra.eval.Thresholds.Decision;
import penumbra.report.CandidateTable;
import penumbra.report.OutputFolder;

/**
 * A 1:N search whose candidates are written out.
 *
 * @param matched how many probes have a first candidate that is a match
 * @param failures the probes that could not be read
 */
public record Identification(long matched, List<Unused> failures) implements Serializable {
  public enum Format {
    /** One file, which the driver appends to. */
    CSV,
    /** A folder of files, straight from the executors. */
    PARQUET
  }

  private record Digest(Identification counts, byte[] csv) implements Serializable {}

  private record Part(Identification counts, String name) implements Serializable {}

  public static Identification run(
      Engine engine,
      Search<Void> search,
      List<Sample> probes,
      CandidateTable table,
      Format format,
      OutputFolder output) {
    List<Identification> parts = new ArrayList<>();
    try {
      if (format == Format.PARQUET) {
        Photos photos = engine.photos();
        PartFiles files = new PartFiles(output.staged(CandidateTable.PARQUET), false);
        List<Part> written = new ArrayList<>();
        search.run(probes, found -> writePart(table, found, photos.storage(), files), written::add);
        files.finish(engine.storage(), written.stream().map(Part::name).toList(), output);
        written.forEach(part -> parts.add(part.counts));
      } else {
        try (OutputStream out = output.create(CandidateTable.CSV)) {
          out.write(table.csvHeader());
          search.run(
              probes,
              found -> new Digest(count(table, found), table.csv(found.outcomes())),
              digest -> parts.add(append(digest, out)));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Identification(
        parts.stream().mapToLong(Identification::matched).sum(),
        parts.stream().flatMap(part -> part.failures.stream()).toList());
  }

  private static Identification append(Digest digest, OutputStream out) {
    try {
      out.write(digest.csv);
      return digest.counts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Part writePart(
      CandidateTable table, Found<Void> found, Storage storage, PartFiles files)
      throws IOException {
    String name = String.format(Locale.ROOT, "part-%06d.parquet", found.chunk());
    table.parquet(found.outcomes(), files.create(storage, name));
    files.commit(storage, name);
    return new Part(count(table, found), name);
  }

  private static Identification count(CandidateTable table, Found<Void> found) {
    long matched = 0;
    for (Outcome outcome : found.outcomes()) {
      matched += table.thresholds().decide(outcome, 0) == Decision.MATCH ? 1 : 0;
    }
    return new Identification(matched, found.failures());
  }
}
