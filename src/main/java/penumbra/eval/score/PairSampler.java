package penumbra.eval.score;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import penumbra.eval.measure.ProbeResult;
import penumbra.eval.measure.RocKind;
import penumbra.search.Outcome;
import penumbra.search.PairTallier;
import penumbra.source.Label;

/**
 * Keeps what an evaluation needs of all pairs. Up to {@link ScoreTally#MOST_EXACT} that is every
 * score, by probe. Beyond, every impostor score goes into bins, for the overall rates, and each
 * probe keeps a sample chosen by the two ids, for intervals and groups.
 *
 * @param pairs the number of probes times the number of people
 * @param whole whether tiles also keep every score, to be written out
 */
public record PairSampler(long pairs, boolean whole) implements PairTallier<PairSampler.Tiles> {
  private static final int SAMPLED_PAIRS = 1 << 21;

  /** Every score of a chunk's readable probes against a run of people, row by row. */
  public record Tile(List<String> subjects, float[] scores) implements Serializable {}

  /** Each probe's impostor scores in one tile, and its genuine score there or NaN. */
  private record Rows(double[] genuine, double[][] impostors) implements Serializable {}

  /** What was kept of one chunk of probes. */
  public static final class Tiles implements Serializable {
    private static final long serialVersionUID = 1;

    private final List<Rows> rows = new ArrayList<>();
    private final List<Tile> whole = new ArrayList<>();
    private final ScoreTally bins;

    private Tiles(long pairs) {
      bins = new ScoreTally(pairs);
    }

    /** Empty, unless the pairs are sampled. */
    public ScoreTally bins() {
      return bins;
    }

    public List<Tile> whole() {
      return whole.stream().sorted(Comparator.comparing(tile -> tile.subjects.get(0))).toList();
    }
  }

  /** One pair in this many is kept. */
  public int stride() {
    return pairs <= ScoreTally.MOST_EXACT ? 1 : Math.toIntExact(1 + pairs / SAMPLED_PAIRS);
  }

  /** Which of the {@link #stride} classes an id is in. A pair is kept if both are in the same. */
  public int sampleClass(String id) {
    long mixed = id.hashCode() * 0x9E3779B97F4A7C15L;
    return Math.floorMod(((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32, stride());
  }

  @Override
  public Tiles start() {
    return new Tiles(pairs);
  }

  @Override
  public void add(Tiles tiles, List<Label> probes, List<String> subjects, float[] scores) {
    if (stride() > 1) {
      new ImpostorTallier(pairs).add(tiles.bins, probes, subjects, scores);
    }
    if (whole) {
      tiles.whole.add(new Tile(subjects, scores.clone()));
    }
    int[][] classes = classes(subjects);
    Rows rows = new Rows(new double[probes.size()], new double[probes.size()][]);
    for (int probe = 0; probe < probes.size(); probe++) {
      Label label = probes.get(probe);
      int mate = Collections.binarySearch(subjects, Objects.requireNonNull(label.subject()));
      int row = probe * subjects.size();
      int own = sampleClass(label.path());
      boolean amongThem = mate >= 0 && sampleClass(subjects.get(mate)) == own;
      double[] kept = new double[classes[own].length - (amongThem ? 1 : 0)];
      int count = 0;
      for (int person : classes[own]) {
        if (person != mate) {
          kept[count++] = scores[row + person];
        }
      }
      rows.genuine[probe] = mate < 0 ? Double.NaN : scores[row + mate];
      rows.impostors[probe] = kept;
    }
    tiles.rows.add(rows);
  }

  @Override
  public Tiles merge(Tiles first, Tiles second) {
    first.rows.addAll(second.rows);
    first.whole.addAll(second.whole);
    first.bins.merge(second.bins);
    return first;
  }

  /** A chunk's results, once all its tiles are in. With no tiles they lack 1:1 scores. */
  public List<ProbeResult> results(List<Outcome> outcomes, @Nullable Tiles tiles) {
    List<ProbeResult> results = new ArrayList<>();
    int readable = 0;
    for (Outcome outcome : outcomes) {
      results.add(
          tiles == null || outcome.failure() != null
              ? ProbeResult.of(outcome)
              : result(outcome, tiles, readable++));
    }
    return results;
  }

  private ProbeResult result(Outcome outcome, Tiles tiles, int probe) {
    double[] genuine = ProbeResult.NO_SCORES;
    int count = 0;
    for (Rows rows : tiles.rows) {
      count += rows.impostors[probe].length;
      genuine = Double.isNaN(rows.genuine[probe]) ? genuine : new double[] {rows.genuine[probe]};
    }
    double[] impostors = new double[count];
    for (Rows rows : tiles.rows) {
      count -= rows.impostors[probe].length;
      System.arraycopy(rows.impostors[probe], 0, impostors, count, rows.impostors[probe].length);
    }
    ProbeResult listed = ProbeResult.of(outcome);
    int rank = listed.rank();
    // The candidates settle a rank within their list; past its end the 1:1 scores do.
    if (rank >= outcome.ranked().size() && stride() == 1 && genuine.length > 0) {
      rank = Math.max(rank, 1 + RocKind.countAccepted(impostors, genuine[0]));
    }
    return new ProbeResult(
        listed.label(),
        listed.mated(),
        rank,
        listed.mateScore(),
        listed.first(),
        listed.confidence(),
        listed.inGallery(),
        genuine,
        impostors);
  }

  private int[][] classes(List<String> subjects) {
    int[] of = new int[subjects.size()];
    int[] sizes = new int[stride()];
    for (int person = 0; person < of.length; person++) {
      of[person] = sampleClass(subjects.get(person));
      sizes[of[person]]++;
    }
    int[][] classes = new int[sizes.length][];
    for (int i = 0; i < sizes.length; i++) {
      classes[i] = new int[sizes[i]];
    }
    for (int person = 0; person < of.length; person++) {
      classes[of[person]][--sizes[of[person]]] = person;
    }
    return classes;
  }
}
