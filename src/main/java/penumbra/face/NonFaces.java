package penumbra.face;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import penumbra.image.GreyImage;
import penumbra.image.Resize;
import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Vectors;

/**
 * Tells pictures that cannot be a face: nearly blank ones, flat shapes, and patterns that repeat.
 * They lie so far from what a threshold was calibrated on that many methods score them highly.
 *
 * <p>The limits lie between such pictures and the faces of Extended Yale B, PIE and ORL.
 */
public final class NonFaces {
  private static final int SIDE = 32;
  private static final Resize FINE = new Resize(new Size(SIDE, SIDE));
  private static final Resize COARSE = new Resize(new Size(SIDE / 2, SIDE / 2));
  private static final Size INNER = new Size(SIDE - 2, SIDE - 2);
  private static final Separable AROUND = Separable.blur(INNER, 2, 2);

  /** In grey levels; less is the noise of a blank picture. */
  private static final double NOISE = 2;

  /** Detail is the curvature that this share of the pixels stays under, since shadows are flat. */
  private static final double DETAIL_QUANTILE = 0.8;

  /** Of the detail to the picture's deviation, or to half its mean if that is less. */
  private static final double LEAST_DETAIL = 0.15;

  /** Of the fine detail in the brighter half, to the coarse. Even a blurred face has more. */
  private static final double LEAST_GRAIN = 0.1;

  /** Above the median, since highlights may be clipped. */
  private static final double GRAIN_QUANTILE = 0.65;

  private static final double MOST_REPETITION = 0.65;
  private static final int LEAST_SHIFT = 3;
  private static final int MOST_SHIFT = 12;

  private NonFaces() {}

  public static boolean includes(GreyImage picture) {
    GreyImage fine = FINE.apply(picture);
    float[] curvature = curvature(fine);
    double detail = size(curvature(COARSE.apply(fine)), place -> true, DETAIL_QUANTILE);
    double mean = Vectors.mean(fine.pixels());
    IntPredicate lit =
        place -> fine.get(1 + place / INNER.width(), 1 + place % INNER.width()) >= mean;
    double variance =
        Vectors.dot(fine.pixels(), 0, fine.pixels(), 0, SIDE * SIDE) / (SIDE * SIDE) - mean * mean;
    double contrast = Math.min(mean / 2, Math.sqrt(Math.max(0, variance)));
    return detail < Math.max(NOISE, LEAST_DETAIL * contrast)
        || size(curvature, lit, GRAIN_QUANTILE) < LEAST_GRAIN * detail
        || repeats(curvature, detail);
  }

  /** The Laplacian, away from the border. */
  private static float[] curvature(GreyImage image) {
    int side = image.width() - 2;
    float[] values = new float[side * side];
    for (int row = 1, i = 0; row <= side; row++) {
      for (int column = 1; column <= side; column++) {
        values[i++] =
            image.get(row - 1, column)
                + image.get(row + 1, column)
                + image.get(row, column - 1)
                + image.get(row, column + 1)
                - 4 * image.get(row, column);
      }
    }
    return values;
  }

  /** A quantile of the values' sizes at some of their places. */
  private static double size(float[] values, IntPredicate counts, double quantile) {
    double[] sizes =
        IntStream.range(0, values.length)
            .filter(counts)
            .mapToDouble(i -> Math.abs(values[i]))
            .sorted()
            .toArray();
    return sizes.length == 0 ? 0 : sizes[(int) (quantile * sizes.length)];
  }

  /** Whether the texture, with its contrast divided out, correlates with a shifted copy. */
  private static boolean repeats(float[] curvature, double detail) {
    float[] texture = new float[curvature.length];
    for (int i = 0; i < texture.length; i++) {
      texture[i] = curvature[i] * curvature[i];
    }
    float[] energy = AROUND.apply(texture);
    for (int i = 0; i < texture.length; i++) {
      texture[i] = (float) (curvature[i] / Math.sqrt(energy[i] + 1e-3 * detail * detail));
    }
    for (int down = 0; down <= MOST_SHIFT; down++) {
      for (int across = down == 0 ? 0 : -MOST_SHIFT; across <= MOST_SHIFT; across++) {
        if (Math.max(down, Math.abs(across)) >= LEAST_SHIFT
            && Math.abs(correlation(texture, down, across)) > MOST_REPETITION) {
          return true;
        }
      }
    }
    return false;
  }

  private static double correlation(float[] map, int down, int across) {
    int side = INNER.width();
    float product = 0;
    float first = 0;
    float second = 0;
    for (int row = 0; row < side - down; row++) {
      for (int column = Math.max(0, -across); column < side - Math.max(0, across); column++) {
        float a = map[row * side + column];
        float b = map[(row + down) * side + column + across];
        product += a * b;
        first += a * a;
        second += b * b;
      }
    }
    return product / Math.sqrt(first * second + 1e-12);
  }
}
