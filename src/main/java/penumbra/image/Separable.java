package penumbra.image;

import java.util.Arrays;
import penumbra.linalg.Matrix;

/**
 * A linear map of small images that treats rows and columns apart: X to D X A'. For a face of a few
 * thousand pixels, two matrix products are faster than a convolution.
 *
 * @param down D, with a row for each row of the result
 * @param across A, with a row for each column of the result
 */
public record Separable(Matrix down, Matrix across) {
  /** A Gaussian blur that repeats the edge pixels. */
  public static Separable blur(Size size, double sigmaDown, double sigmaAcross) {
    return new Separable(blur(size.height(), sigmaDown), blur(size.width(), sigmaAcross));
  }

  /** Gaussian means along one axis, a row for each centre, with the edge pixels repeated. */
  public static Matrix means(int length, double[] centres, double sigma) {
    Matrix means = new Matrix(centres.length, length);
    for (int row = 0; row < centres.length; row++) {
      int first = (int) Math.floor(centres[row] - 3 * sigma);
      double[] weights = new double[(int) Math.ceil(centres[row] + 3 * sigma) - first + 1];
      double sum = 0;
      for (int i = 0; i < weights.length; i++) {
        double deviations = (first + i - centres[row]) / sigma;
        weights[i] = StrictMath.exp(-0.5 * deviations * deviations);
        sum += weights[i];
      }
      for (int i = 0; i < weights.length; i++) {
        int inside = Math.max(0, Math.min(length - 1, first + i));
        means.values()[row * length + inside] += (float) (weights[i] / sum);
      }
    }
    return means;
  }

  public float[] apply(float[] pixels) {
    Matrix image = new Matrix(down.columns(), across.columns(), pixels);
    return down.times(image).timesTransposed(across).values();
  }

  private static Matrix blur(int length, double sigma) {
    double[] centres = new double[length];
    Arrays.setAll(centres, i -> i);
    return means(length, centres, sigma);
  }
}
