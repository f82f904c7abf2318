package penumbra.sparse;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/**
 * The state of one {@link KSvd} run, and its two steps.
 *
 * <p>Every atom is a mix of the samples B, so the dictionary is kept as D = AB, together with its
 * correlations C = DB'. An iteration then needs the pixels only for one product, ΓBB'.
 */
final class DictionaryFit {
  private static final float REPEATED = 0.9999f;

  private final Matrix samples;
  private final int count;

  /** BB', where one product with it is cheaper than two with B. */
  private final @Nullable Matrix sampleGram;

  // A, C and Γ all have a row an atom and a column a sample.
  private final Matrix mixes;
  private final Matrix correlations;
  private final Matrix codes;

  private final BatchOmp omp;
  private final float[] energies;
  private final float[] errors;
  private final float[] overlaps;
  private Matrix atomGram;

  DictionaryFit(Matrix samples, int atoms, int sparsity, long seed) {
    this.samples = samples;
    count = samples.rows();
    sampleGram =
        count <= Math.min(samples.columns(), 4096) ? samples.timesTransposed(samples) : null;
    mixes = new Matrix(atoms, count);
    correlations = new Matrix(atoms, count);
    codes = new Matrix(atoms, count);
    atomGram = new Matrix(atoms, atoms);
    omp = new BatchOmp(atoms, sparsity);
    errors = new float[count];
    overlaps = new float[atoms];
    energies = new float[count];
    for (int i = 0; i < count; i++) {
      float[] sample = samples.row(i);
      energies[i] = Blas.dot(sample, sample);
    }
    startFromRandomSamples(new SplittableRandom(seed));
  }

  Matrix dictionary() {
    return mixes.times(samples);
  }

  void codeSamples() {
    atomGram = mixes.timesTransposed(correlations);
    Arrays.fill(codes.values(), 0);
    for (int i = 0; i < count; i++) {
      errors[i] = energies[i] - omp.code(atomGram.values(), correlations, codes, i);
    }
  }

  void updateAtoms() {
    // An atom's weights stay as they are until its own turn.
    Matrix pulls = correlate(codes);
    for (int k = 0; k < codes.rows(); k++) {
      float[] weights = codes.row(k);
      Arrays.fill(codes.values(), k * count, (k + 1) * count, 0);
      if (repeatsEarlierAtom(k) || !update(k, weights, pulls.row(k))) {
        replace(k);
      }
    }
  }

  /**
   * d = E'g normalised, then g = Ed, where E is the users' residual without this atom. Returns
   * false if that leaves no atom, as when nobody uses it.
   */
  private boolean update(int k, float[] weights, float[] correlation) {
    float[] mix = weights.clone();
    Blas.apply(codes, weights, overlaps, 0);
    Blas.subtractRows(mixes, overlaps, mix);
    Blas.subtractRows(correlations, overlaps, correlation);
    if (!setAtom(k, mix, correlation)) {
      return false;
    }
    Blas.apply(mixes, correlation, overlaps, 0);
    Blas.subtractRows(codes, overlaps, correlation);
    for (int i = 0; i < count; i++) {
      // Masks by the bits, since a branch on who uses the atom would mispredict.
      int used = -(Float.floatToRawIntBits(weights[i]) & Integer.MAX_VALUE) >> 31;
      codes.values()[k * count + i] =
          Float.intBitsToFloat(Float.floatToRawIntBits(correlation[i]) & used);
    }
    return true;
  }

  private boolean repeatsEarlierAtom(int k) {
    for (int j = 0; j < k; j++) {
      if (Math.abs(atomGram.get(k, j)) > REPEATED) {
        return true;
      }
    }
    return false;
  }

  private void replace(int k) {
    int worst = 0;
    for (int i = 0; i < count; i++) {
      worst = errors[i] > errors[worst] ? i : worst;
    }
    errors[worst] = Float.NEGATIVE_INFINITY;
    setToSample(k, worst);
  }

  private void startFromRandomSamples(SplittableRandom random) {
    int[] unpicked = IntStream.range(0, count).toArray();
    for (int k = 0; k < codes.rows(); k++) {
      int pick = random.nextInt(k, count);
      setToSample(k, unpicked[pick]);
      unpicked[pick] = unpicked[k];
    }
  }

  private void setToSample(int k, int sample) {
    float[] mix = new float[count];
    mix[sample] = 1;
    float[] correlation = new float[count];
    Blas.apply(samples, samples.row(sample), correlation, 0);
    setAtom(k, mix, correlation);
  }

  /** Scales the atom to unit length and keeps it, unless it has none. */
  private boolean setAtom(int k, float[] mix, float[] correlation) {
    float energy = Blas.dot(mix, correlation);
    if (!(energy > 1e-20f)) {
      return false;
    }
    float scale = (float) (1 / Math.sqrt(energy));
    Vectors.scale(mix, scale);
    Vectors.scale(correlation, scale);
    System.arraycopy(mix, 0, mixes.values(), k * count, count);
    System.arraycopy(correlation, 0, correlations.values(), k * count, count);
    return true;
  }

  private Matrix correlate(Matrix weights) {
    return sampleGram == null
        ? weights.times(samples).timesTransposed(samples)
        : weights.times(sampleGram);
  }
}
