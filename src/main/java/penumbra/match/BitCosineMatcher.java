package penumbra.match;

import java.util.OptionalDouble;

/** The cosine between strings of ones and zeros: {@link CosineMatcher}, on packed bits. */
public record BitCosineMatcher() implements BitMatcher {
  @Override
  public float similarity(int bits, int ones, int otherOnes, int shared) {
    return shared == 0 ? 0 : (float) (shared / Math.sqrt((double) ones * otherOnes));
  }

  @Override
  public OptionalDouble distance(double score) {
    return new CosineMatcher().distance(score);
  }
}
