package penumbra.image;

import java.util.Arrays;
import penumbra.linalg.Vectors;

/** A separable Gaussian blur, cut at three deviations, with the image mirrored at its edges. */
public final class Gaussian implements Filter {
  private final float[] kernel;
  private final int radius;

  public Gaussian(double sigma) {
    if (!(sigma > 0 && sigma <= 200)) {
      throw new IllegalArgumentException("sigma must be above 0 and at most 200");
    }
    radius = (int) Math.ceil(3 * sigma);
    double[] weights = new double[2 * radius + 1];
    Arrays.setAll(weights, i -> Math.exp(-0.5 * Math.pow((i - radius) / sigma, 2)));
    double sum = Arrays.stream(weights).sum();
    kernel = new float[weights.length];
    for (int i = 0; i < kernel.length; i++) {
      kernel[i] = (float) (weights[i] / sum);
    }
  }

  @Override
  public GreyImage apply(GreyImage image) {
    int height = image.height();
    int width = image.width();
    int stride = width + 2 * radius;
    // With a mirrored border, each tap is one pass over the whole flat array.
    float[] padded = new float[(height + 2 * radius) * stride + 2 * radius];
    for (int row = 0; row < height + 2 * radius; row++) {
      int from = mirror(row - radius, height) * width;
      System.arraycopy(image.pixels(), from, padded, row * stride + radius, width);
      for (int i = 0; i < radius; i++) {
        padded[row * stride + i] = image.pixels()[from + mirror(i - radius, width)];
        padded[row * stride + radius + width + i] = image.pixels()[from + mirror(width + i, width)];
      }
    }
    float[] blurred =
        convolve(convolve(padded, stride, height * stride + 2 * radius), 1, height * stride);
    GreyImage result = new GreyImage(image.size());
    for (int row = 0; row < height; row++) {
      System.arraycopy(blurred, row * stride, result.pixels(), row * width, width);
    }
    return result;
  }

  private float[] convolve(float[] values, int step, int length) {
    float[] sum = new float[length];
    float[] shifted = new float[length];
    for (int tap = 0; tap < kernel.length; tap++) {
      System.arraycopy(values, tap * step, shifted, 0, length);
      Vectors.addScaled(sum, shifted, kernel[tap]);
    }
    return sum;
  }

  private static int mirror(int index, int length) {
    int folded = Math.floorMod(index, 2 * length);
    return folded < length ? folded : 2 * length - 1 - folded;
  }
}
