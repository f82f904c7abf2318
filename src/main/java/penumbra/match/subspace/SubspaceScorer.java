package penumbra.match.subspace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import penumbra.linalg.Vectors;
import penumbra.match.MatrixBytes;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.Shortlist;
import penumbra.match.VectorProbe;
import penumbra.match.subspace.Subspaces.Tile;

/** Scores a probe by the share of its energy that a person's subspace keeps: 1 − residual². */
final class SubspaceScorer implements Scorer {
  /** Sketching a person costs about as much as scoring them against so many probes. */
  private static final int PROBES_TO_REPAY = 500;

  private static final int LINE = 16;

  private final Subspaces subspaces;
  private long probesSeen;
  private @Nullable List<Sketch> sketches;

  SubspaceScorer(List<byte[]> templates) {
    subspaces = Subspaces.of(templates.size(), person -> MatrixBytes.read(templates.get(person)));
  }

  @Override
  public int people() {
    return subspaces.people();
  }

  @Override
  public float tolerance() {
    return 1e-5f;
  }

  @Override
  public void scoreAll(List<Probe> probes, float[] scores) {
    int people = people();
    // Columns are turned into rows a cache line at a time.
    float[][] waiting = new float[LINE][probes.size()];
    subspaces.scan(
        0,
        subspaces.tiles().size(),
        VectorProbe.units(probes),
        (person, column) -> {
          int last = person % LINE;
          System.arraycopy(column, 0, waiting[last], 0, column.length);
          if (last == LINE - 1 || person == people - 1) {
            for (int probe = 0; probe < column.length; probe++) {
              for (int i = 0; i <= last; i++) {
                scores[probe * people + person - last + i] = waiting[i][probe];
              }
            }
          }
        });
  }

  @Override
  public void search(List<Probe> probes, Shortlist[] shortlists) {
    List<Sketch> ready = sketchesFor(probes.size());
    if (ready.isEmpty()) {
      searchExhaustively(probes, shortlists);
    } else {
      new PrunedSearch(subspaces, ready, VectorProbe.units(probes), shortlists).run();
    }
  }

  @Override
  public void searchExhaustively(List<Probe> probes, Shortlist[] shortlists) {
    subspaces.offerAll(0, subspaces.tiles().size(), VectorProbe.units(probes), shortlists);
  }

  @Override
  public double rescore(Probe probe, int person, float fastScore) {
    float[] unit = VectorProbe.values(probe).clone();
    if (Vectors.normalize(unit, 0, unit.length) == 0) {
      return 0;
    }
    Tile tile = subspaces.tileOf(person);
    int member = person - tile.first();
    int from = tile.starts()[member] * unit.length;
    return 1 - Projector.squaredResidual(tile.bases().values(), from, tile.rank(member), unit);
  }

  private synchronized List<Sketch> sketchesFor(int probes) {
    probesSeen += probes;
    if (sketches == null && probesSeen >= PROBES_TO_REPAY && Sketch.suits(subspaces)) {
      sketches = Sketch.of(subspaces);
    }
    return sketches == null ? List.of() : sketches;
  }
}
