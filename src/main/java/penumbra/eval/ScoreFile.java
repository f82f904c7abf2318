package penumbra.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.hadoop.fs.Path;
import penumbra.data.CsvReader;
import penumbra.data.Label;
import penumbra.data.Storage;
import penumbra.error.InputException;
import penumbra.match.Candidate;

/**
 * Any system's scores, in Bob's CSV and in any order. The file is read twice: first for each
 * probe's genuine scores and the number of pairs, then for the impostors, which are never all held.
 * A score that is NaN or empty is a comparison that failed.
 */
public final class ScoreFile {
  public static final List<String> COLUMNS =
      List.of(
          "probe_template_id",
          "probe_subject_id",
          "probe_key",
          "bio_ref_template_id",
          "bio_ref_subject_id",
          "score");

  public static final String NO_SCORE = "it has no score";

  private static final String PROBE = "probe_";
  private static final String TRUTH = "probe_subject_id";
  private static final String CLAIM = "bio_ref_subject_id";
  private static final String SCORE = "score";

  private final Storage storage;
  private final Path file;
  private final boolean distances;
  private final int top;
  private final Map<List<String>, Probe> probes = new LinkedHashMap<>();
  private final Map<String, String> references = new HashMap<>();
  private long pairs;

  private static final class Probe {
    private final Label label;
    private final DoubleStream.Builder genuine = DoubleStream.builder();
    private final DoubleStream.Builder impostors = DoubleStream.builder();
    private final List<Candidate> leaders = new ArrayList<>();
    private double best = Double.NEGATIVE_INFINITY;
    private int ahead;

    Probe(Label label) {
      this.label = label;
    }
  }

  private interface Row {
    void take(Probe probe, String claim, double score);
  }

  /**
   * @param distances whether a lower score is more alike
   * @param top how many candidates of each probe are kept
   */
  public ScoreFile(Storage storage, Path file, boolean distances, int top) {
    this.storage = storage;
    this.file = file;
    this.distances = distances;
    this.top = top;
  }

  /** Reads the file. Call it once. */
  public Trial read() {
    scan(this::takeGenuine);
    if (pairs == 0) {
      throw new InputException(
          "'" + Storage.show(file) + "' holds no scores. Give a row for each comparison.");
    }
    PairSampler sampler = new PairSampler(pairs, false);
    ScoreTally bins = new ScoreTally(pairs);
    scan(
        (probe, claim, score) -> {
          if (!Double.isNaN(score) && !claim.equals(probe.label.subject())) {
            probe.ahead += score >= probe.best ? 1 : 0;
            if (bins.isBinned()) {
              bins.add(score);
            }
            if (sampler.sampleClass(claim) == sampler.sampleClass(probe.label.path())) {
              probe.impostors.add(score);
            }
          }
        });
    return new Trial(
        "1",
        probes.values().stream().map(ScoreFile::result).toList(),
        references.size(),
        Integer.MAX_VALUE,
        bins.isBinned() ? bins.distribution() : null,
        Trial.Cost.UNKNOWN);
  }

  /** Each probe's candidates, once the file is read. */
  public List<Outcome> outcomes() {
    return probes.values().stream()
        .map(
            probe ->
                probe.leaders.isEmpty()
                    ? Outcome.failed(probe.label, NO_SCORE)
                    : new Outcome(probe.label, probe.leaders, null, null, false, null))
        .toList();
  }

  private void takeGenuine(Probe probe, String claim, double score) {
    boolean failed = Double.isNaN(score);
    if (claim.equals(probe.label.subject())) {
      probe.genuine.add(failed ? Double.NEGATIVE_INFINITY : score);
      probe.best = failed ? probe.best : Math.max(probe.best, score);
    }
    if (!failed) {
      pairs++;
      offer(probe.leaders, new Candidate(claim, score));
    }
  }

  /** A person with several templates stands once, with the best. */
  private void offer(List<Candidate> leaders, Candidate candidate) {
    if (leaders.size() == top
        && Candidate.BEST_FIRST.compare(candidate, leaders.get(top - 1)) > 0) {
      return;
    }
    leaders.removeIf(c -> c.subject().equals(candidate.subject()) && c.score() < candidate.score());
    if (leaders.stream().noneMatch(leader -> leader.subject().equals(candidate.subject()))) {
      leaders.add(candidate);
      leaders.sort(Candidate.BEST_FIRST);
      leaders.subList(Math.min(top, leaders.size()), leaders.size()).clear();
    }
  }

  private void scan(Row row) {
    try (CsvReader table =
        CsvReader.open(storage, file, ScoreFile::isHeader, String.join(",", COLUMNS))) {
      int template = table.column("probe_template_id");
      int key = table.column("probe_key");
      int truth = table.column(TRUTH);
      int claim = table.column(CLAIM);
      int score = table.column(SCORE);
      while (table.next()) {
        String id = table.text(table.text(key).isEmpty() ? template : key);
        if (id.isEmpty() || table.text(truth).isEmpty() || table.text(claim).isEmpty()) {
          throw table.problem(
              "the row lacks its probe or one of its two subject ids. Fill them in");
        }
        Probe probe =
            probes.computeIfAbsent(
                List.of(id, table.text(template)), ids -> new Probe(label(table, id)));
        if (!table.text(truth).equals(probe.label.subject())) {
          throw table.problem(
              "the probe '"
                  + id
                  + "' shows '"
                  + table.text(truth)
                  + "' here and '"
                  + probe.label.subject()
                  + "' above. Give each probe its own id, and one subject");
        }
        row.take(
            probe,
            references.computeIfAbsent(table.text(claim), same -> same),
            table.text(score).isEmpty() ? Double.NaN : alike(table.number(score)));
      }
    }
  }

  /** Higher is more alike, and an infinite score still has its place in the order. */
  private double alike(double score) {
    return Math.max(-1e300, Math.min(1e300, distances ? -score : score)) + 0.0;
  }

  private static boolean isHeader(List<String> names) {
    return names.containsAll(List.of(TRUTH, CLAIM, SCORE))
        && (names.contains("probe_template_id") || names.contains("probe_key"));
  }

  private static Label label(CsvReader table, String id) {
    Map<String, String> metadata = new HashMap<>();
    for (String column : table.columns()) {
      String cell = table.text(table.column(column));
      if (column.startsWith(PROBE) && !COLUMNS.contains(column) && !cell.isEmpty()) {
        metadata.put(column.substring(PROBE.length()), cell);
      }
    }

    return new Label(id, table.text(table.column(TRUTH)), Map.copyOf(metadata));
  }

  private static ProbeResult result(Probe probe) {
    double[] genuine = probe.genuine.build().toArray();
    return new ProbeResult(
        probe.label,
        genuine.length > 0,
        probe.best == Double.NEGATIVE_INFINITY ? 0 : probe.ahead + 1,
        probe.best,
        probe.leaders.isEmpty() ? null : probe.leaders.get(0),
        null,
        false,
        genuine,
        probe.impostors.build().toArray());
  }
}
