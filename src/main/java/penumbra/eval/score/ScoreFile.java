package penumbra.eval.score;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.eval.measure.Mistakes;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.Trial;
import penumbra.search.Outcome;
import penumbra.source.IdMatching;
import penumbra.storage.Storage;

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

  /** How many candidates of each probe are kept. */
  public static final int CANDIDATES = 10;

  private final Storage storage;
  private final Path file;
  private final Charset encoding;
  private final IdMatching matching;
  private final boolean distances;
  private final Map<String, String> spellings = new HashMap<>();
  private final Map<List<String>, ScoredProbe> probes = new LinkedHashMap<>();
  private final Map<String, String> people = new HashMap<>();

  /** The number of each template that has a score. One with none failed to enrol. */
  private final Map<List<String>, Integer> gallery = new HashMap<>();

  private DoubleStream.Builder genuine = DoubleStream.builder();
  private long pairs;
  private long selfPairs;
  private long partSearches;
  private long failed;
  private long failedImpostors;
  private boolean truthFromFolders;
  private boolean namesImages;
  private boolean enrolledByPerson;

  /**
   * Reads nothing yet.
   *
   * @param distances whether a lower score is more alike
   */
  public ScoreFile(
      Storage storage, Path file, Charset encoding, IdMatching matching, boolean distances) {
    this.matching = matching;
    this.encoding = encoding;
    this.storage = storage;
    this.file = file;
    this.distances = distances;
  }

  public Path file() {
    return file;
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
    // Only the whole file tells, since image 1 may well be of person 1.
    enrolledByPerson = !namesImages;
    if (enrolledByPerson && selfPairs > 0) {
      takeGenuineAgain();
    }
    matchIds();
    if (truthFromFolders) {
      requireNamedFolders();
    }
    PairSampler sampler = new PairSampler(pairs, false);
    ScoreBins bins = sampler.stride() > 1 ? new ScoreBins(genuine.build()) : null;
    scan((probe, row) -> {
      probe.meet(row.reference(), gallery);
      double score = alike(row.score());
      if (Double.isNaN(score) && !row.isSelf(enrolledByPerson)) {
        failed++;
        failedImpostors += row.claim().equals(probe.subject()) ? 0 : 1;
      }
      if (!Double.isNaN(score) && !row.claim().equals(probe.subject())) {
        if (bins != null) {
          bins.add(score);
        }
        probe.addImpostor(
            score, sampler.sampleClass(row.claim()) == sampler.sampleClass(probe.label().path()));
      }
    });
    probes.values().removeIf(probe -> !probe.hasRows());
    List<ProbeResult> results =
        probes.values().stream().map(probe -> probe.result(false, Mistakes.Hits.NONE)).toList();
    requireGenuine(results);
    partSearches =
        probes.values().stream()
            .filter(probe -> people.size() < 2 || !probe.hasMetAll(gallery))
            .count();
    Trial trial =
        new Trial(
            "1",
            results,
            people.size(),
            Integer.MAX_VALUE,
            bins == null ? null : bins.distribution(),
            Trial.Cost.UNKNOWN);
    return partSearches == 0 ? trial : trial.withoutSearches();
  }

  /** What a reader must know of how the file was read. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (truthFromFolders) {
      caveats.add(
          name()
              + " has no column 'truth', so each probe is taken to show the person its folder is named for.");
    }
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

  /** Whether any comparison has no score, once the file is read. */
  public boolean hasFailures() {
    return failed > 0;
  }

  public long failedImpostors() {
    return failedImpostors;
  }

  /** Each probe's candidates, once the file is read. */
  public List<Outcome> outcomes() {
    return probes.values().stream().map(ScoredProbe::outcome).toList();
  }

  private void takeGenuine(ScoredProbe probe, ScoreRows row) {
    if (row.holdsVerdicts()) {
      probe.keepOnly(row.label().metadata());
    }
    double score = alike(row.score());
    namesImages = namesImages || !row.namesTemplateForItsPerson();
    if (row.isSelf(enrolledByPerson)) {
      selfPairs++;
    } else if (Double.isNaN(score)) {
      probe.add(row.claim(), score);
    } else {
      pairs++;
      if (row.claim().equals(probe.subject())) {
        genuine.add(score);
      }
      gallery.putIfAbsent(row.reference(), gallery.size());
      probe.add(people.computeIfAbsent(row.claim(), same -> same), score);
    }
  }

  /** Ids that differ only in how they are written would turn genuine pairs into impostors. */
  private void matchIds() {
    spellings.putAll(matching.spellings(shown(), people.keySet(), "the claims in " + name()));
    List<String> shown =
        shown().stream().map(id -> spellings.getOrDefault(id, id)).distinct().toList();
    spellings.putAll(matching.spellings(people.keySet(), shown, "the probes in " + name()));
    if (!spellings.isEmpty()) {
      takeGenuineAgain();
    }
  }

  private void takeGenuineAgain() {
    probes.clear();
    people.clear();
    gallery.clear();
    genuine = DoubleStream.builder();
    pairs = 0;
    selfPairs = 0;
    scan(this::takeGenuine);
  }

  /** A probe in any other folder is a stranger, which is safe to assume only of a few. */
  private void requireNamedFolders() {
    List<String> named =
        probes.values().stream().map(ScoredProbe::subject).filter(people::containsKey).toList();
    if (2 * named.size() <= probes.size() || 2 * Set.copyOf(named).size() <= people.size()) {
      throw new InputException(
          name()
              + " does not say whom its probes show, and their folders are not named for the people claimed. "
              + ScoreRows.ADD_TRUTH
              + ".");
    }
  }

  private Set<String> shown() {
    return probes.values().stream().map(ScoredProbe::subject).collect(Collectors.toSet());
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

  private void scan(BiConsumer<ScoredProbe, ScoreRows> taker) {
    try (ScoreRows row = new ScoreRows(storage, file, encoding, spellings)) {
      truthFromFolders = row.takesTruthFromFolders();
      while (row.next()) {
        ScoredProbe probe =
            probes.computeIfAbsent(row.probe(), ids -> new ScoredProbe(ids, row.label()));
        if (!row.truth().equals(probe.subject())) {
          throw row.problem(
              "the probe '"
                  + probe.label().path()
                  + "' shows '"
                  + row.truth()
                  + "' here and '"
                  + probe.subject()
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
}
