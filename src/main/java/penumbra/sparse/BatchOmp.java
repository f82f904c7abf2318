package penumbra.sparse;

import java.util.Arrays;

/**
 * Orthogonal matching pursuit that never touches the signal (Rubinstein, Zibulevsky and Elad 2008):
 * it needs only G = DD' and the correlations Dx, and grows a Cholesky factor of the chosen atoms.
 * An instance is one thread's scratch space.
 */
public final class BatchOmp {
  /** An atom this near the span of those chosen, or this little correlated, adds only rounding. */
  private static final float NEGLIGIBLE = 1e-6f;

  private final int atoms;
  private final int sparsity;
  private final int[] chosen;
  private final float[] left;
  private final float[] projections;
  private final float[] inverseDiagonal;
  private final float[] weights;

  /** Row j: every atom's component along the j-th orthonormalised chosen atom. */
  private final float[][] components;

  public BatchOmp(int atoms, int sparsity) {
    this.atoms = atoms;
    this.sparsity = Math.min(atoms, sparsity);
    chosen = new int[this.sparsity];
    left = new float[atoms];
    projections = new float[this.sparsity];
    inverseDiagonal = new float[this.sparsity];
    weights = new float[this.sparsity];
    components = new float[this.sparsity][atoms];
  }

  /**
   * Codes one signal. Its correlations with the unit atoms start at {@code from}, and so does the
   * code that is written.
   *
   * @return the energy that the code explains
   */
  public float code(float[] gram, float[] correlations, float[] codes, int from) {
    System.arraycopy(correlations, from, left, 0, atoms);
    float explained = 0;
    int count = 0;
    for (; count < sparsity; count++) {
      int best = mostCorrelated();
      float novelty = gram[best * atoms + best];
      for (int j = 0; j < count; j++) {
        novelty -= components[j][best] * components[j][best];
      }
      if (novelty < NEGLIGIBLE || Math.abs(left[best]) < NEGLIGIBLE) {
        break;
      }
      explained += choose(gram, best, count, 1 / (float) Math.sqrt(novelty));
    }
    Arrays.fill(codes, from, from + atoms, 0);
    for (int j = count - 1; j >= 0; j--) {
      float weight = projections[j];
      for (int later = j + 1; later < count; later++) {
        weight -= components[j][chosen[later]] * weights[later];
      }
      weights[j] = weight * inverseDiagonal[j];
      codes[from + chosen[j]] = weights[j];
    }
    return explained;
  }

  private int mostCorrelated() {
    int best = 0;
    float greatest = -1;
    for (int atom = 0; atom < atoms; atom++) {
      float size = Math.abs(left[atom]);
      if (size > greatest) {
        greatest = size;
        best = atom;
      }
    }
    return best;
  }

  private float choose(float[] gram, int atom, int step, float scale) {
    float[] component = components[step];
    System.arraycopy(gram, atom * atoms, component, 0, atoms);
    for (int j = 0; j < step; j++) {
      float[] earlier = components[j];
      float overlap = earlier[atom];
      for (int i = 0; i < atoms; i++) {
        component[i] -= overlap * earlier[i];
      }
    }
    float projection = left[atom] * scale;
    for (int i = 0; i < atoms; i++) {
      component[i] *= scale;
      left[i] -= projection * component[i];
    }
    left[atom] = 0;
    chosen[step] = atom;
    projections[step] = projection;
    inverseDiagonal[step] = scale;
    return projection * projection;
  }
}
