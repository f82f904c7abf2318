package penumbra.match;

import java.util.List;
import java.util.stream.IntStream;
import penumbra.linalg.Matrix;

/** Probes for tests, from plain numbers. */
public final class VectorProbes {
  private VectorProbes() {}

  public static Probe probe(float... values) {
    return new VectorProbe(values);
  }

  public static List<Probe> probes(Matrix rows) {
    return IntStream.range(0, rows.rows()).mapToObj(row -> probe(rows.row(row))).toList();
  }
}
