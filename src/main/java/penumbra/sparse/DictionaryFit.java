package penumbra.sparse;

import java.util.Arrays;
import java.util.SplittableRandom;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** The state of one {@link KSvd} run, and its two steps. */
final class DictionaryFit {
  private static final float REPEATED = 0.9999f;

  private final int size;
  private final int atomCount;
  private final float[][] samples;
  private final Matrix sampleMatrix;
  private final Matrix atoms;
  private final BatchOmp omp;
  private final float[] energies;
  private final float[] errors;

  /** Samples x atoms. */
  private final float[] codes;

  private final float[] correlations;
  private final float[] gram;
  private final int[] users;
  private final float[] shared;
  private final float[] atom;
  private final float[] other;

  DictionaryFit(Matrix sampleMatrix, int atomCount, int sparsity, long seed) {
    int count = sampleMatrix.rows();
    this.sampleMatrix = sampleMatrix;
    this.atomCount = atomCount;
    size = sampleMatrix.columns();
    samples = new float[count][];
    energies = new float[count];
    for (int i = 0; i < count; i++) {
      samples[i] = sampleMatrix.row(i);
      energies[i] = (float) Vectors.dot(samples[i], 0, samples[i], 0, size);
    }
    atoms = new Matrix(atomCount, size);
    omp = new BatchOmp(atomCount, sparsity);
    errors = new float[count];
    codes = new float[count * atomCount];
    correlations = new float[count * atomCount];
    gram = new float[atomCount * atomCount];
    users = new int[count];
    shared = new float[atomCount];
    atom = new float[size];
    other = new float[size];
    startFromRandomSamples(new SplittableRandom(seed));
  }

  Matrix dictionary() {
    return atoms;
  }

  void codeSamples() {
    Blas.rowProducts(atomCount, atomCount, size, atoms.values(), 0, atoms.values(), 0, gram, 0);
    Blas.rowProducts(
        samples.length,
        atomCount,
        size,
        sampleMatrix.values(),
        0,
        atoms.values(),
        0,
        correlations,
        0);
    for (int i = 0; i < samples.length; i++) {
      errors[i] = energies[i] - omp.code(gram, correlations, codes, i * atomCount);
    }
  }

  void updateAtoms() {
    for (int k = 0; k < atomCount; k++) {
      int userCount = 0;
      for (int i = 0; i < samples.length; i++) {
        users[userCount] = i;
        userCount += codes[i * atomCount + k] != 0 ? 1 : 0;
      }
      if (userCount == 0 || repeatsEarlierAtom(k)) {
        replace(k);
      } else {
        update(k, userCount);
      }
    }
  }

  /** d = E'g normalised, then g = Ed, where E is the users' residual without this atom. */
  private void update(int k, int userCount) {
    Arrays.fill(atom, 0);
    Arrays.fill(shared, 0);
    for (int u = 0; u < userCount; u++) {
      int from = users[u] * atomCount;
      float weight = codes[from + k];
      codes[from + k] = 0;
      Vectors.addScaled(atom, samples[users[u]], weight);
      for (int j = 0; j < atomCount; j++) {
        shared[j] += weight * codes[from + j];
      }
    }
    for (int j = 0; j < atomCount; j++) {
      System.arraycopy(atoms.values(), j * size, other, 0, size);
      Vectors.addScaled(atom, other, -shared[j]);
    }
    Vectors.normalize(atom, 0, size);
    System.arraycopy(atom, 0, atoms.values(), k * size, size);
    Blas.apply(atoms, atom, shared, 0);
    for (int u = 0; u < userCount; u++) {
      int from = users[u] * atomCount;
      float weight = Blas.dot(samples[users[u]], atom);
      for (int j = 0; j < atomCount; j++) {
        weight -= codes[from + j] * shared[j];
      }
      codes[from + k] = weight;
    }
  }

  private boolean repeatsEarlierAtom(int k) {
    for (int j = 0; j < k; j++) {
      if (Math.abs(gram[k * atomCount + j]) > REPEATED) {
        return true;
      }
    }
    return false;
  }

  private void replace(int k) {
    int worst = 0;
    for (int i = 0; i < samples.length; i++) {
      codes[i * atomCount + k] = 0;
      worst = errors[i] > errors[worst] ? i : worst;
    }
    errors[worst] = Float.NEGATIVE_INFINITY;
    setAtom(k, worst);
  }

  private void startFromRandomSamples(SplittableRandom random) {
    Arrays.setAll(users, i -> i);
    for (int k = 0; k < atomCount; k++) {
      int pick = random.nextInt(k, samples.length);
      setAtom(k, users[pick]);
      users[pick] = users[k];
    }
  }

  private void setAtom(int k, int sample) {
    System.arraycopy(samples[sample], 0, atoms.values(), k * size, size);
    Vectors.normalize(atoms.values(), k * size, size);
  }
}
