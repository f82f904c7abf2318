package penumbra.match.neighbour;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.GalleryRows;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.VectorProbe;

/** Each person's greatest cosine, from one matrix product a tile of people. */
final class CosineScorer implements Scorer {
  /** A tile closes at this many template bytes, which bounds its product too. */
  private static final int TILE_BYTES = 1 << 20;

  private final List<GalleryRows> tiles = new ArrayList<>();

  /** The first person of each tile. */
  private final List<Integer> firsts = new ArrayList<>();

  private final int people;

  CosineScorer(List<byte[]> templates) {
    people = templates.size();
    for (int first = 0, end = 0; first < people; first = end) {
      for (long bytes = 0; end < people && bytes < TILE_BYTES; end++) {
        bytes += templates.get(end).length;
      }
      firsts.add(first);
      tiles.add(GalleryRows.read(templates.subList(first, end)));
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
  public void scoreAll(List<Probe> probes, float[] scores) {
    Matrix units = VectorProbe.units(probes);
    for (int t = 0; t < tiles.size(); t++) {
      int[] starts = tiles.get(t).starts();
      int first = firsts.get(t);
      Matrix cosines = units.timesTransposed(tiles.get(t).rows());
      for (int probe = 0; probe < units.rows(); probe++) {
        for (int i = 0; i + 1 < starts.length; i++) {
          float best = cosines.get(probe, starts[i]);
          for (int row = starts[i] + 1; row < starts[i + 1]; row++) {
            best = Math.max(best, cosines.get(probe, row));
          }
          scores[probe * people + first + i] = best;
        }
      }
    }
  }

  @Override
  public double rescore(Probe probe, int person, float fastScore) {
    float[] vector = VectorProbe.values(probe);
    int size = vector.length;
    double length = Math.sqrt(Vectors.dot(vector, 0, vector, 0, size));
    int found = Collections.binarySearch(firsts, person);
    int t = found >= 0 ? found : -found - 2;
    GalleryRows tile = tiles.get(t);
    int place = person - firsts.get(t);
    double best = Double.NEGATIVE_INFINITY;
    for (int row = tile.starts()[place]; row < tile.starts()[place + 1]; row++) {
      best = Math.max(best, Vectors.dot(vector, 0, tile.rows().values(), row * size, size));
    }
    return length == 0 ? 0 : Math.min(1, best / length);
  }
}
