package penumbra.match.neighbour;

import java.util.OptionalDouble;

/** The share of bits that agree. */
public record HammingMatcher() implements BitMatcher {
  @Override
  public float similarity(int bits, int ones, int otherOnes, int shared) {
    return (float) (bits - (ones + otherOnes - 2 * shared)) / bits;
  }

  @Override
  public OptionalDouble distance(double score) {
    return OptionalDouble.of(Math.max(0, 1 - score));
  }
}
