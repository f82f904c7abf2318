package penumbra.feature;

import java.util.Arrays;
import penumbra.image.GreyImage;
import penumbra.linalg.Vectors;

/**
 * X'X and X'f of {@link Slrb}'s centred regressions, for a batch of blocks at a time. Every array
 * runs over the batch, so that each step is a loop that the JIT vectorises.
 */
final class BlockMoments {
  static final int NEIGHBOURS = 8;
  static final int BATCH = 512;

  /** Places in a 3x3 patch, in reading order: the eight columns of X, then f. */
  private static final int[] PLACES = {0, 1, 2, 3, 5, 6, 7, 8, 4};

  private final GreyImage image;
  private final int block;

  /** Each pixel of a block, in reading order. */
  private final float[][] pixels;

  private final float[][] means = new float[PLACES.length][BATCH];
  private final float[][] columns = new float[PLACES.length][BATCH];
  private final float[][][] sums = new float[PLACES.length][NEIGHBOURS][BATCH];

  BlockMoments(GreyImage image, int block) {
    this.image = image;
    this.block = block;
    pixels = new float[block * block][BATCH];
  }

  /** Measures the blocks whose first pixels have these indices, at most a batch of them. */
  void measure(int[] corners) {
    for (int pixel = 0; pixel < pixels.length; pixel++) {
      int offset = pixel / block * image.width() + pixel % block;
      for (int i = 0; i < corners.length; i++) {
        pixels[pixel][i] = image.pixels()[corners[i] + offset];
      }
    }
    int patches = (block - 2) * (block - 2);
    for (int i = 0; i < PLACES.length; i++) {
      Arrays.fill(means[i], 0);
      Arrays.stream(sums[i]).forEach(sum -> Arrays.fill(sum, 0));
      for (int patch = 0; patch < patches; patch++) {
        Vectors.addScaled(means[i], column(i, patch), 1f / patches);
      }
    }
    for (int patch = 0; patch < patches; patch++) {
      for (int i = 0; i < PLACES.length; i++) {
        Vectors.addScaled(column(i, patch), means[i], -1);
        for (int j = 0; j <= i && j < NEIGHBOURS; j++) {
          addProducts(sums[i][j], columns[i], columns[j]);
        }
      }
    }
  }

  /** Writes X'X and X'f of the batch's block at this index. */
  void copy(int index, float[][] gram, float[] products) {
    for (int i = 0; i < NEIGHBOURS; i++) {
      products[i] = sums[NEIGHBOURS][i][index];
      for (int j = 0; j <= i; j++) {
        gram[i][j] = sums[i][j][index];
        gram[j][i] = gram[i][j];
      }
    }
  }

  /** One patch's value less the first patch's, so that a flat column is exactly zero. */
  private float[] column(int i, int patch) {
    int first = PLACES[i] / 3 * block + PLACES[i] % 3;
    int offset = patch / (block - 2) * block + patch % (block - 2);
    System.arraycopy(pixels[first + offset], 0, columns[i], 0, BATCH);
    Vectors.addScaled(columns[i], pixels[first], -1);
    return columns[i];
  }

  private static void addProducts(float[] sums, float[] a, float[] b) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += a[i] * b[i];
    }
  }
}
