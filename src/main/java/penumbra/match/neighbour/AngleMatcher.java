package penumbra.match.neighbour;

/**
 * Nearest neighbour among vectors of angles in radians, such as Gradientfaces: the mean difference,
 * taken the short way round the circle, over π.
 */
public record AngleMatcher() implements TermMatcher {
  /** To turns, from 0 to 1. */
  @Override
  public void prepare(float[] vector) {
    for (int i = 0; i < vector.length; i++) {
      double turns = vector[i] * (0.5 / Math.PI);
      vector[i] = (float) (turns - Math.floor(turns));
    }
  }

  @Override
  public void terms(float[] a, float[] b, float[] terms) {
    float scale = 2f / terms.length;
    for (int i = 0; i < terms.length; i++) {
      terms[i] = scale * (0.5f - Math.abs(Math.abs(a[i] - b[i]) - 0.5f));
    }
  }
}
