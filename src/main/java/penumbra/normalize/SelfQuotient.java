package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Neighbours;
import penumbra.linalg.Vectors;

/**
 * The self-quotient image (Wang, Li and Wang 2004): the mean over four windows of ln(1 + I) − ln(1
 * + S). S is a Gaussian-weighted mean of only those pixels that lie on the same side of the
 * window's mean as most do, so that it does not blur across a shadow's edge.
 *
 * <p>The logarithm as the transfer function, and a deviation of a third of the window, are this
 * project's choices.
 */
public record SelfQuotient() implements Filter {
  private static final int[] WINDOWS = {3, 5, 11, 15};

  /** Turns a difference into a step of 0 or 1 without a branch, so that the loop vectorises. */
  private static final float STEEP = 1e20f;

  @Override
  public GreyImage apply(GreyImage image) {
    float[] quotient = Logarithm.of(image);
    for (int window : WINDOWS) {
      Vectors.addScaled(quotient, Logarithm.of(smoothed(image, window)), -1f / WINDOWS.length);
    }
    return new GreyImage(image.size(), quotient);
  }

  private static GreyImage smoothed(GreyImage image, int window) {
    int radius = window / 2;
    int area = image.size().area();
    Neighbours neighbours = new Neighbours(image, radius);
    float[] means = windowMeans(image, radius);
    float[] values = new float[area];
    float[] above = new float[area];
    float[] countAbove = new float[area];
    float[] weightAbove = new float[area];
    float[] sumAbove = new float[area];
    float[] sum = new float[area];
    float totalWeight = 0;
    for (int down = -radius; down <= radius; down++) {
      for (int right = -radius; right <= radius; right++) {
        float weight = (float) Math.exp(-4.5 * (down * down + right * right) / (window * window));
        totalWeight += weight;
        markAbove(neighbours.at(down, right, values), means, above, countAbove);
        Vectors.addScaled(sum, values, weight);
        addMarked(values, above, weight, weightAbove, sumAbove);
      }
    }
    for (int i = 0; i < area; i++) {
      sum[i] =
          2 * countAbove[i] > window * window
              ? sumAbove[i] / weightAbove[i]
              : (sum[i] - sumAbove[i]) / (totalWeight - weightAbove[i]);
    }
    return new GreyImage(image.size(), sum);
  }

  private static float[] windowMeans(GreyImage image, int radius) {
    GreyImage sums = image;
    float[] values = new float[image.size().area()];
    for (int axis = 0; axis < 2; axis++) {
      Neighbours neighbours = new Neighbours(sums, radius);
      sums = new GreyImage(image.size());
      for (int step = -radius; step <= radius; step++) {
        Vectors.addScaled(sums.pixels(), neighbours.at(axis * step, (1 - axis) * step, values), 1);
      }
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = sums.pixels()[i] / ((2 * radius + 1) * (2 * radius + 1));
    }
    return values;
  }

  private static void markAbove(float[] values, float[] means, float[] above, float[] counts) {
    for (int i = 0; i < values.length; i++) {
      float step = Math.min(1, Math.max(0, (values[i] - means[i]) * STEEP));
      above[i] = step;
      counts[i] += step;
    }
  }

  private static void addMarked(
      float[] values, float[] marks, float weight, float[] weights, float[] sums) {
    for (int i = 0; i < values.length; i++) {
      float share = weight * marks[i];
      weights[i] += share;
      sums[i] += share * values[i];
    }
  }
}
