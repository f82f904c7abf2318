package penumbra.match;

import org.jspecify.annotations.Nullable;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.Subspaces.Tile;

/**
 * Exact search that scores in full only the pairs that a {@link Sketch} cannot rule out. When too
 * many are left it takes a wider sketch, and after the widest it gives up. Safe to share.
 */
final class PrunedSearch {
  private static final int[] WIDTHS = {64, 128};

  /** For each width, the share of pairs left at which the next choice is the cheaper one. */
  private static final double[] MOST_LEFT = {0.1, 0.35};

  /** Covers the rounding of the sketch, in float. */
  private static final float SLACK = 1e-4f;

  private static final int LEAST_PEOPLE = 256;
  private static final int MOST_MEAN_RANK = 24;

  /** Sketching a person costs about as much as scoring them against so many probes. */
  private static final int PROBES_TO_REPAY = 400;

  private final Subspaces full;
  private int level;
  private long probesSeen;
  private @Nullable Matrix axes;
  private @Nullable Sketch sketch;

  PrunedSearch(Subspaces full) {
    this.full = full;
    boolean promising =
        full.people() >= LEAST_PEOPLE
            && full.dimensions() >= 4 * WIDTHS[0]
            && full.rows() <= (long) MOST_MEAN_RANK * full.people();
    level = promising ? 0 : WIDTHS.length;
  }

  /** Searches for unit probes; or does nothing and returns false, if pruning would not pay. */
  boolean search(Matrix units, Shortlist[] shortlists) {
    Sketch current = sketchFor(units.rows());
    if (current == null) {
      return false;
    }
    review(current, new Pass(units, shortlists, current).run());
    return true;
  }

  private synchronized @Nullable Sketch sketchFor(int probes) {
    probesSeen += probes;
    if (sketch == null && level < WIDTHS.length && probesSeen >= PROBES_TO_REPAY) {
      if (axes == null) {
        axes = Sketch.leadingAxes(full, WIDTHS[WIDTHS.length - 1]);
      }
      if (axes.rows() > 0) {
        sketch = Sketch.of(full, axes.slice(0, Math.min(axes.rows(), WIDTHS[level])));
      }
    }
    return sketch;
  }

  @SuppressWarnings("ReferenceEquality")
  private synchronized void review(Sketch used, double shareLeft) {
    if (used == sketch && shareLeft > MOST_LEFT[level]) {
      level++;
      sketch = null;
    }
  }

  /** One chunk of probes against everybody. */
  private final class Pass {
    private final Matrix units;
    private final Shortlist[] shortlists;
    private final Subspaces sketched;
    private final Matrix seen;

    /** Each probe's energy outside the axes, all of which a person might keep. */
    private final float[] unseen;

    /** The least energy that a sketched person must keep of each probe to matter. */
    private final float[] needed;

    private final int[] left;
    private final float[] gathered;
    private final float[] scores;
    private final Projector rough = new Projector();
    private final Projector exact = new Projector();

    Pass(Matrix units, Shortlist[] shortlists, Sketch sketch) {
      this.units = units;
      this.shortlists = shortlists;
      sketched = sketch.subspaces();
      seen = units.timesTransposed(sketch.axes());
      unseen = new float[units.rows()];
      needed = new float[units.rows()];
      left = new int[units.rows()];
      scores = new float[units.rows()];
      gathered = new float[units.values().length];
      int width = seen.columns();
      for (int probe = 0; probe < unseen.length; probe++) {
        double inside =
            Vectors.dot(seen.values(), probe * width, seen.values(), probe * width, width);
        unseen[probe] = (float) (1 - inside) + SLACK;
        needed[probe] = shortlists[probe].floor() - unseen[probe];
      }
    }

    /** Returns the share of pairs left in the later half, by when the floors have risen. */
    double run() {
      long scored = 0;
      long pairs = 0;
      for (Tile tile : sketched.tiles()) {
        int count = searchTile(tile);
        if (2 * tile.first() >= sketched.people()) {
          scored += count;
          pairs += (long) tile.people() * units.rows();
        }
      }
      return scored / (double) Math.max(1, pairs);
    }

    private int searchTile(Tile tile) {
      tile.project(rough, seen);
      int scored = 0;
      for (int i = 0; i < tile.people(); i++) {
        int count = select(rough.energies(tile.starts()[i], tile.rank(i)));
        if (count > 0) {
          scoreInFull(tile.first() + i, count);
        }
        scored += count;
      }
      return scored;
    }

    private int select(float[] kept) {
      int count = 0;
      for (int probe = 0; probe < needed.length; probe++) {
        if (kept[probe] >= needed[probe]) {
          left[count++] = probe;
        }
      }
      return count;
    }

    private void scoreInFull(int person, int count) {
      int size = units.columns();
      for (int i = 0; i < count; i++) {
        System.arraycopy(units.values(), left[i] * size, gathered, i * size, size);
      }
      Tile tile = full.tileOf(person);
      int member = person - tile.first();
      int from = tile.starts()[member] * size;
      exact.energiesOfOne(
          tile.bases().values(), from, tile.rank(member), gathered, count, size, scores);
      for (int i = 0; i < count; i++) {
        int probe = left[i];
        shortlists[probe].offer(person, scores[i]);
        needed[probe] = shortlists[probe].floor() - unseen[probe];
      }
    }
  }
}
