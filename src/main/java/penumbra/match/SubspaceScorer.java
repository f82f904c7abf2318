package penumbra.match;

import java.util.ArrayList;
import java.util.List;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** Scores a probe by the share of its energy that a person's subspace keeps: 1 − residual². */
final class SubspaceScorer implements Scorer {
  private static final int TILE = 64;

  private final List<Tile> tiles = new ArrayList<>();
  private final int people;

  /** Stacked bases; person i of the tile has the rows from starts[i] up to starts[i + 1]. */
  private record Tile(Matrix bases, int[] starts) {}

  SubspaceScorer(List<byte[]> templates) {
    people = templates.size();
    for (int first = 0; first < people; first += TILE) {
      List<Matrix> bases =
          templates.subList(first, Math.min(people, first + TILE)).stream()
              .map(MatrixBytes::read)
              .toList();
      int[] starts = new int[bases.size() + 1];
      for (int i = 0; i < bases.size(); i++) {
        starts[i + 1] = starts[i] + bases.get(i).rows();
      }
      tiles.add(new Tile(Matrix.stack(bases), starts));
    }
  }

  @Override
  public int people() {
    return people;
  }

  @Override
  public float tolerance() {
    return 1e-5f;
  }

  @Override
  public void scoreAll(Matrix probes, float[] scores) {
    Matrix units = probes.slice(0, probes.rows());
    units.normalizeRows();
    Projector projector = new Projector();
    int person = 0;
    for (Tile tile : tiles) {
      projector.project(
          tile.bases.values(),
          0,
          tile.bases.rows(),
          units.values(),
          0,
          units.rows(),
          units.columns());
      for (int i = 0; i + 1 < tile.starts.length; i++, person++) {
        float[] energies = projector.energies(tile.starts[i], tile.starts[i + 1] - tile.starts[i]);
        for (int probe = 0; probe < energies.length; probe++) {
          scores[probe * people + person] = energies[probe];
        }
      }
    }
  }

  @Override
  public double rescore(float[] probe, int person, float fastScore) {
    float[] unit = probe.clone();
    if (Vectors.normalize(unit, 0, unit.length) == 0) {
      return 0;
    }
    Tile tile = tiles.get(person / TILE);
    int first = tile.starts[person % TILE];
    int rank = tile.starts[person % TILE + 1] - first;
    return 1 - Projector.squaredResidual(tile.bases.values(), first * unit.length, rank, unit);
  }
}
