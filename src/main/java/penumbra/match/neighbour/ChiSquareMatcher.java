package penumbra.match.neighbour;

import penumbra.linalg.Vectors;

/**
 * Nearest neighbour among histograms, each scaled to a sum of 1, by ½ Σ (a − b)² / (a + b). A
 * negative value counts as 0.
 */
public record ChiSquareMatcher() implements TermMatcher {
  @Override
  public void prepare(float[] vector) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] = Math.max(0, vector[i]);
    }
    float total = (float) (Vectors.mean(vector) * vector.length) + Float.MIN_NORMAL;
    for (int i = 0; i < vector.length; i++) {
      vector[i] /= total;
    }
  }

  @Override
  public void terms(float[] a, float[] b, float[] terms) {
    for (int i = 0; i < terms.length; i++) {
      float difference = a[i] - b[i];
      terms[i] = 0.5f * difference * difference / (a[i] + b[i] + Float.MIN_NORMAL);
    }
  }
}
