package penumbra.match;

import java.util.List;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** The probe of most matchers: the face's feature vector. */
public record VectorProbe(float[] values) implements Probe {
  @Override
  public long bytes() {
    return (long) Float.BYTES * values.length;
  }

  /** The probe's own vector, which must not be changed. */
  public static float[] values(Probe probe) {
    return ((VectorProbe) probe).values;
  }

  /** A copy of the probe's vector at unit length, or of zeros. */
  public static float[] unit(Probe probe) {
    float[] unit = values(probe).clone();
    Vectors.normalize(unit, 0, unit.length);
    return unit;
  }

  /** At least one probe, as rows of unit length or of zeros. */
  public static Matrix units(List<Probe> probes) {
    Matrix units = Matrix.ofRows(probes.stream().map(VectorProbe::values).toList());
    units.normalizeRows();
    return units;
  }
}
