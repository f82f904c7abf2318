package penumbra.eval;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import org.apache.hadoop.fs.Path;
import penumbra.data.Label;
import penumbra.data.Storage;
import penumbra.error.InputException;
import penumbra.match.Candidate;

/**
 * Any system's scores, in any order. The file is read twice: first for each probe's genuine scores
 * and the number of pairs, then for the impostors, which are never all held. It holds searches if
 * every probe was compared with every enrolled template, and is otherwise a list of pairs.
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

  /** How many of each probe are kept. */
  public static final int CANDIDATES = 10;

  private final Storage storage;
  private final Path file;
  private final boolean distances;
  private final Map<List<String>, Probe> probes = new LinkedHashMap<>();
  private final Map<String, String> people = new HashMap<>();

  /** The number of each template that has a score. One with none failed to enrol. */
  private final Map<List<String>, Integer> gallery = new HashMap<>();

  private long pairs;
  private long selfPairs;
  private long partSearches;

  private static final class Probe {
    private final List<String> ids;
    private final Label label;
    private final DoubleStream.Builder genuine = DoubleStream.builder();
    private final DoubleStream.Builder impostors = DoubleStream.builder();
    private final List<Candidate> leaders = new ArrayList<>();
    private double best = Double.NEGATIVE_INFINITY;
    private int ahead;
    private long rows;

    /** The templates that it was compared with, if it has rows enough to have met them all. */
    private final BitSet met = new BitSet(0);

    Probe(List<String> ids, Label label) {
      this.ids = ids;
      this.label = label;
    }
  }

  /**
   * @param distances whether a lower score is more alike
   */
  public ScoreFile(Storage storage, Path file, boolean distances) {
    this.storage = storage;
    this.file = file;
    this.distances = distances;
  }

  public boolean holdsDistances() {
    return distances;
  }

  /** Reads the file. Call it once. */
  public Trial read() {
    scan(this::takeGenuine);
    if (pairs + selfPairs == 0) {
      throw new InputException(name() + " holds no scores. Give a row for each comparison.");
    }
    PairSampler sampler = new PairSampler(pairs, false);
    ScoreTally bins = new ScoreTally(pairs);
    scan(
        (probe, row) -> {
          meet(probe, row);
          double score = alike(row.score());
          if (!Double.isNaN(score) && !row.claim().equals(probe.label.subject())) {
            probe.ahead += score >= probe.best ? 1 : 0;
            if (bins.isBinned()) {
              bins.add(score);
            }
            if (sampler.sampleClass(row.claim()) == sampler.sampleClass(probe.label.path())) {
              probe.impostors.add(score);
            }
          }
        });
    probes.values().removeIf(probe -> probe.rows == 0);
    List<ProbeResult> results = probes.values().stream().map(ScoreFile::result).toList();
    requireGenuine(results);
    partSearches = probes.values().stream().filter(probe -> !isWhole(probe)).count();
    Trial trial =
        new Trial(
            "1",
            results,
            people.size(),
            Integer.MAX_VALUE,
            bins.isBinned() ? bins.distribution() : null,
            Trial.Cost.UNKNOWN);
    return partSearches == 0 ? trial : trial.withoutSearches();
  }

  /** What a reader must know of how the file was read. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (selfPairs > 0) {
      caveats.add(
          "Left out of "
              + name()
              + ", as they compare a template with itself: "
              + selfPairs
              + " of its rows.");
    }
    if (partSearches > 0) {
      caveats.add(
          name()
              + " is a list of pairs, so ranks and FNIR are not measurable: "
              + (people.size() < 2
                  ? "it claims only one person."
                  : partSearches
                      + " of its "
                      + probes.size()
                      + " probes were not compared with all "
                      + gallery.size()
                      + " enrolled templates. A comparison that failed counts if it has a row with no score."));
    }
    return caveats;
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

  private void takeGenuine(Probe probe, ScoreRows row) {
    double score = alike(row.score());
    if (row.isSelf()) {
      selfPairs++;
      return;
    }
    probe.rows++;
    boolean failed = Double.isNaN(score);
    if (row.claim().equals(probe.label.subject())) {
      probe.genuine.add(failed ? Double.NEGATIVE_INFINITY : score);
      probe.best = failed ? probe.best : Math.max(probe.best, score);
    }
    if (!failed) {
      pairs++;
      gallery.putIfAbsent(row.reference(), gallery.size());
      offer(probe.leaders, new Candidate(people.computeIfAbsent(row.claim(), same -> same), score));
    }
  }

  /** Bits for all templates are spent only on a probe with about as many rows. */
  private void meet(Probe probe, ScoreRows row) {
    Integer template = probe.rows + 1 < gallery.size() ? null : gallery.get(row.reference());
    if (template != null) {
      probe.met.set(template);
    }
  }

  /** A search may leave out the probe itself, and one with no score at all is a miss anyway. */
  private boolean isWhole(Probe probe) {
    for (String id : probe.ids) {
      Integer itself = gallery.get(List.of(String.valueOf(probe.label.subject()), id));
      if (itself != null && !id.isEmpty() && !probe.met.isEmpty()) {
        probe.met.set(itself);
      }
    }
    return probe.leaders.isEmpty()
        || (people.size() > 1 && probe.met.cardinality() == gallery.size());
  }

  private void requireGenuine(List<ProbeResult> results) {
    if (results.stream().noneMatch(ProbeResult::mated)) {
      throw new InputException(
          name()
              + " has no genuine pair: "
              + (selfPairs == 0
                  ? "in no row is the probe's person the one claimed. Write each person's id alike on both sides."
                  : "each compares a template with itself. If they are different images, give them different template ids."));
    }
  }

  /** A person with several templates stands once, with the best. */
  private void offer(List<Candidate> leaders, Candidate candidate) {
    if (leaders.size() == CANDIDATES
        && Candidate.BEST_FIRST.compare(candidate, leaders.get(CANDIDATES - 1)) > 0) {
      return;
    }
    leaders.removeIf(c -> c.subject().equals(candidate.subject()) && c.score() < candidate.score());
    if (leaders.stream().noneMatch(leader -> leader.subject().equals(candidate.subject()))) {
      leaders.add(candidate);
      leaders.sort(Candidate.BEST_FIRST);
      leaders.subList(Math.min(CANDIDATES, leaders.size()), leaders.size()).clear();
    }
  }

  private void scan(BiConsumer<Probe, ScoreRows> taker) {
    try (ScoreRows row = new ScoreRows(storage, file)) {
      while (row.next()) {
        Probe probe = probes.computeIfAbsent(row.probe(), ids -> new Probe(ids, row.label()));
        if (!row.truth().equals(probe.label.subject())) {
          throw row.problem(
              "the probe '"
                  + probe.label.path()
                  + "' shows '"
                  + row.truth()
                  + "' here and '"
                  + probe.label.subject()
                  + "' above. Give each probe its own id, and one subject");
        }
        taker.accept(probe, row);
      }
    }
  }

  private String name() {
    return "'" + Storage.show(file) + "'";
  }

  /** Higher is more alike, and an infinite score still has its place in the order. */
  private double alike(double score) {
    return Math.max(-1e300, Math.min(1e300, distances ? -score : score)) + 0.0;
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
