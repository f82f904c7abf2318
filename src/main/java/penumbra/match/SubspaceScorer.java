package penumbra.match;

import java.util.List;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.Subspaces.Tile;

/** Scores a probe by the share of its energy that a person's subspace keeps: 1 − residual². */
final class SubspaceScorer implements Scorer {
  private final Subspaces subspaces;
  private final PrunedSearch pruned;

  /** Gets one person's scores for all the probes. */
  @FunctionalInterface
  private interface Column {
    void accept(int person, float[] scores);
  }

  SubspaceScorer(List<byte[]> templates) {
    subspaces = Subspaces.of(templates.size(), person -> MatrixBytes.read(templates.get(person)));
    pruned = new PrunedSearch(subspaces);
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
  public void scoreAll(Matrix probes, float[] scores) {
    int people = people();
    scan(
        units(probes),
        (person, column) -> {
          for (int probe = 0; probe < column.length; probe++) {
            scores[probe * people + person] = column[probe];
          }
        });
  }

  @Override
  public void search(Matrix probes, Shortlist[] shortlists) {
    if (!pruned.search(units(probes), shortlists)) {
      searchExhaustively(probes, shortlists);
    }
  }

  @Override
  public void searchExhaustively(Matrix probes, Shortlist[] shortlists) {
    scan(
        units(probes),
        (person, column) -> {
          for (int probe = 0; probe < column.length; probe++) {
            if (column[probe] >= shortlists[probe].floor()) {
              shortlists[probe].offer(person, column[probe]);
            }
          }
        });
  }

  @Override
  public double rescore(float[] probe, int person, float fastScore) {
    float[] unit = probe.clone();
    if (Vectors.normalize(unit, 0, unit.length) == 0) {
      return 0;
    }
    Tile tile = subspaces.tileOf(person);
    int member = person - tile.first();
    int from = tile.starts()[member] * unit.length;
    return 1 - Projector.squaredResidual(tile.bases().values(), from, tile.rank(member), unit);
  }

  private void scan(Matrix units, Column column) {
    Projector projector = new Projector();
    for (Tile tile : subspaces.tiles()) {
      tile.project(projector, units);
      for (int i = 0; i < tile.people(); i++) {
        column.accept(tile.first() + i, projector.energies(tile.starts()[i], tile.rank(i)));
      }
    }
  }

  private static Matrix units(Matrix probes) {
    Matrix units = probes.slice(0, probes.rows());
    units.normalizeRows();
    return units;
  }
}
