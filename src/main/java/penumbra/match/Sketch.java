package penumbra.match;

import java.util.ArrayList;
import java.util.List;
import penumbra.linalg.Matrix;
import penumbra.linalg.Span;

/**
 * A gallery's subspaces as seen along a few orthonormal axes T.
 *
 * <p>A projection only shortens a residual, so the distance from Ty to the span of TQ is at most
 * that from y to the span of Q. Any axes make this true; the gallery's own make it tight.
 */
record Sketch(Matrix axes, Subspaces subspaces) {
  private static final int NARROW = 64;
  private static final int WIDE = 160;
  private static final int LEAST_PEOPLE = 512;
  private static final int MOST_MEAN_RANK = 24;
  private static final int PEOPLE_SAMPLED = 512;
  private static final int POWER_STEPS = 2;

  /** Whether the gallery is large, and its subspaces thin, enough for sketches to pay. */
  static boolean suits(Subspaces full) {
    return full.people() >= LEAST_PEOPLE
        && full.dimensions() >= 2 * WIDE
        && full.rows() <= (long) MOST_MEAN_RANK * full.people();
  }

  /** A narrow sketch and a wide one; or none, of a gallery with nothing in it. */
  static List<Sketch> of(Subspaces full) {
    Matrix axes = leadingAxes(full, WIDE);
    if (axes.rows() == 0) {
      return List.of();
    }
    Matrix leading = axes.slice(0, Math.min(NARROW, axes.rows()));
    return List.of(new Sketch(leading, full.along(leading)), new Sketch(axes, full.along(axes)));
  }

  /**
   * About the leading principal axes, in order, of what residuals are differences of: faces, for
   * which a person's first basis vector stands, and their projections onto other people.
   */
  private static Matrix leadingAxes(Subspaces full, int count) {
    List<Matrix> samples = new ArrayList<>();
    int step = Math.max(1, full.people() / PEOPLE_SAMPLED);
    for (int person = 0; person < full.people(); person += step) {
      Matrix own = full.basis(person);
      Matrix other = full.basis((person + full.people() / 2 + 1) % full.people());
      Matrix face = own.slice(0, Math.min(1, own.rows()));
      samples.add(face);
      samples.add(other.rows() == 0 ? other : face.timesTransposed(other).times(other));
    }
    Matrix faces = Matrix.stack(samples);
    Matrix axes = faces.slice(0, Math.min(count, faces.rows()));
    for (int i = 0; i < POWER_STEPS && axes.rows() > 0; i++) {
      axes = axes.timesTransposed(faces).times(faces);
      axes.normalizeRows();
      axes = Span.orthonormal(axes);
    }
    return axes;
  }
}
