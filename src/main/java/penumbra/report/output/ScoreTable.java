package penumbra.report.output;

import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.score.PairSampler.Tile;
import penumbra.eval.score.ScoreFile;

/** Writes every score of a trial as Bob's CSV, in which a comparison that failed is {@code nan}. */
public final class ScoreTable implements AutoCloseable {
  /** Of one trial: a file of some 8 GB. */
  public static final long MOST_PAIRS = 100_000_000;

  private final CsvTable table;

  ScoreTable(OutputStream out) {
    table = new CsvTable(out);
    table.add(ScoreFile.COLUMNS.toArray());
  }

  /**
   * Adds a chunk of probes.
   *
   * @param subjects everybody who was meant to be enrolled
   */
  public void add(List<ProbeResult> probes, List<Tile> tiles, Set<String> subjects) {
    int readable = 0;
    for (ProbeResult probe : probes) {
      if (probe.failed()) {
        new TreeSet<>(subjects).forEach(subject -> add(probe, subject, "nan"));
        continue;
      }
      for (Tile tile : tiles) {
        int row = readable * tile.subjects().size();
        for (int person = 0; person < tile.subjects().size(); person++) {
          add(probe, tile.subjects().get(person), tile.scores()[row + person]);
        }
      }
      if (!probe.mated() && subjects.contains(probe.subject())) {
        add(probe, probe.subject(), "nan");
      }
      readable++;
    }
  }

  @Override
  public void close() {
    table.close();
  }

  private void add(ProbeResult probe, String subject, Object score) {
    String path = probe.label().path();
    table.add(path, probe.subject(), path, subject, subject, score);
  }
}
