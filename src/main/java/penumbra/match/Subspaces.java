package penumbra.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import penumbra.linalg.Matrix;

/** Many people's orthonormal bases, stacked in tiles whose products with probes stay in cache. */
record Subspaces(int people, List<Tile> tiles) {
  private static final int PEOPLE_A_TILE = 32;

  /** Person {@code first + i} has the rows from {@code starts[i]} up to {@code starts[i + 1]}. */
  record Tile(int first, Matrix bases, int[] starts) {
    int people() {
      return starts.length - 1;
    }

    int rank(int member) {
      return starts[member + 1] - starts[member];
    }

    /** Multiplies every basis row by every probe. */
    void project(Projector projector, Matrix probes) {
      projector.project(
          bases.values(), 0, bases.rows(), probes.values(), 0, probes.rows(), probes.columns());
    }
  }

  static Subspaces of(int people, IntFunction<Matrix> basisOf) {
    List<Tile> tiles = new ArrayList<>();
    for (int first = 0; first < people; first += PEOPLE_A_TILE) {
      List<Matrix> bases = new ArrayList<>();
      int[] starts = new int[Math.min(PEOPLE_A_TILE, people - first) + 1];
      for (int i = 0; i + 1 < starts.length; i++) {
        bases.add(basisOf.apply(first + i));
        starts[i + 1] = starts[i] + bases.get(i).rows();
      }
      tiles.add(new Tile(first, Matrix.stack(bases), starts));
    }
    return new Subspaces(people, tiles);
  }

  int dimensions() {
    return tiles.get(0).bases.columns();
  }

  long rows() {
    return tiles.stream().mapToLong(tile -> tile.bases.rows()).sum();
  }

  Tile tileOf(int person) {
    return tiles.get(person / PEOPLE_A_TILE);
  }

  /** A copy of one person's basis. */
  Matrix basis(int person) {
    Tile tile = tileOf(person);
    return tile.bases.slice(tile.starts[person - tile.first], tile.starts[person - tile.first + 1]);
  }
}
