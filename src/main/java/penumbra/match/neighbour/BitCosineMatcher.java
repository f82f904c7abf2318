package penumbra.match.neighbour;

import java.util.OptionalDouble;

/**
 * The cosine between strings of ones and zeros: {@link CosineMatcher}, on packed bits.
 *
 * @param centred whether each string's mean is removed first. If not, a string with more ones
 *     scores higher against everybody.
 */
public record BitCosineMatcher(boolean centred) implements BitMatcher {
  @Override
  public float similarity(int bits, int ones, int otherOnes, int shared) {
    double mean = centred ? (double) ones / bits : 0;
    double otherMean = centred ? (double) otherOnes / bits : 0;
    double energies = ones * (1 - mean) * otherOnes * (1 - otherMean);
    return energies == 0 ? 0 : (float) ((shared - mean * otherOnes) / Math.sqrt(energies));
  }

  @Override
  public OptionalDouble distance(double score) {
    return new CosineMatcher().distance(score);
  }
}
