package penumbra.sparse;

import java.util.Arrays;
import penumbra.linalg.Vectors;

/**
 * The non-zero atoms S of a {@link Lasso} path, their signs s, and the Cholesky factor L of their
 * Gram matrix. As λ falls by one, their weights move by the direction d that solves LL'd = s.
 */
final class ActiveSet {
  /** An atom with less than this share of its energy outside the span of S adds only rounding. */
  private static final double LEAST_NOVELTY = 1e-6;

  private final int[] atoms;
  private final double[] signs;
  private final float[][] gramRows;
  private final double[][] factor;

  /** L⁻¹s. */
  private final double[] halfSolved;

  private final double[] direction;
  private int size;

  ActiveSet(int capacity) {
    atoms = new int[capacity];
    signs = new double[capacity];
    gramRows = new float[capacity][];
    factor = new double[capacity][];
    halfSolved = new double[capacity];
    direction = new double[capacity];
  }

  int capacity() {
    return atoms.length;
  }

  boolean isFull() {
    return size == atoms.length;
  }

  void clear() {
    size = 0;
  }

  /** Sets the flags of exactly the active atoms. */
  void mark(boolean[] flags) {
    Arrays.fill(flags, false);
    for (int i = 0; i < size; i++) {
      flags[atoms[i]] = true;
    }
  }

  /** Adds the atom, unless it lies in the span of the others. */
  void add(int atom, double sign, float[] gramRow) {
    if (factor[size] == null) {
      factor[size] = new double[atoms.length];
    }
    double[] row = factor[size];
    for (int i = 0; i < size; i++) {
      row[i] = (gramRow[atoms[i]] - dot(factor[i], row, i)) / factor[i][i];
    }
    double novelty = gramRow[atom] - dot(row, row, size);
    if (novelty > LEAST_NOVELTY * gramRow[atom]) {
      row[size] = Math.sqrt(novelty);
      halfSolved[size] = (sign - dot(row, halfSolved, size)) / row[size];
      atoms[size] = atom;
      signs[size] = sign;
      gramRows[size++] = gramRow;
    }
  }

  /** Removes the atom at this place, and returns it. */
  int remove(int place) {
    int atom = atoms[place];
    double[] spare = factor[place];
    size--;
    for (Object array : new Object[] {atoms, signs, gramRows, factor}) {
      System.arraycopy(array, place + 1, array, place, size - place);
    }
    factor[size] = spare;
    // Each later row now reaches one past the diagonal, which a Givens rotation clears.
    for (int i = place; i < size; i++) {
      double radius = Math.sqrt(factor[i][i] * factor[i][i] + factor[i][i + 1] * factor[i][i + 1]);
      double cos = factor[i][i] / radius;
      double sin = factor[i][i + 1] / radius;
      for (int later = i; later < size; later++) {
        rotate(factor[later], i, cos, sin);
      }
      rotate(halfSolved, i, cos, sin);
    }
    return atom;
  }

  /** Solves for d, writes Gd to {@code slopes}, and returns s'd. */
  double aim(float[] slopes) {
    System.arraycopy(halfSolved, 0, direction, 0, size);
    for (int i = size - 1; i >= 0; i--) {
      double[] row = factor[i];
      double weight = direction[i] / row[i];
      direction[i] = weight;
      for (int j = 0; j < i; j++) {
        direction[j] -= weight * row[j];
      }
    }
    Arrays.fill(slopes, 0);
    for (int i = 0; i < size; i++) {
      Vectors.addScaled(slopes, gramRows[i], (float) direction[i]);
    }
    return dot(halfSolved, halfSolved, size);
  }

  /** The place of the atom whose weight first reaches zero within the given length, or -1. */
  int firstToVanish(double[] code, double within) {
    int first = -1;
    double length = within;
    for (int i = 0; i < size; i++) {
      if (signs[i] * direction[i] < 0 && signs[i] * (code[atoms[i]] + length * direction[i]) < 0) {
        length = lengthToZero(code, i);
        first = i;
      }
    }
    return first;
  }

  double lengthToZero(double[] code, int place) {
    return Math.max(0, -code[atoms[place]] / direction[place]);
  }

  void move(double[] code, double length) {
    for (int i = 0; i < size; i++) {
      code[atoms[i]] += length * direction[i];
    }
  }

  private static void rotate(double[] values, int i, double cos, double sin) {
    double first = values[i];
    values[i] = cos * first + sin * values[i + 1];
    values[i + 1] = cos * values[i + 1] - sin * first;
  }

  private static double dot(double[] a, double[] b, int length) {
    double even = 0;
    double odd = 0;
    int i = 0;
    for (; i < length - 1; i += 2) {
      even += a[i] * b[i];
      odd += a[i + 1] * b[i + 1];
    }
    return even + odd + (i < length ? a[i] * b[i] : 0);
  }
}
