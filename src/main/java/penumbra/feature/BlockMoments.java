package penumbra.feature;

import java.util.Arrays;
import penumbra.image.GreyImage;
import penumbra.linalg.Vectors;

/** X'X and X'f of {@link Slrb}'s centred regression, for one block of an image at a time. */
final class BlockMoments {
  static final int NEIGHBOURS = 8;

  /** Places in a 3x3 patch, in reading order: the eight neighbours, then the centre. */
  private static final int[] PLACES = {0, 1, 2, 3, 5, 6, 7, 8, 4};

  final float[][] gram = new float[NEIGHBOURS][NEIGHBOURS];
  final float[] products = new float[NEIGHBOURS];

  private final GreyImage image;

  /** Where each 3x3 patch starts, from the block's corner. */
  private final int[] patches;

  /** The columns of X, then f. */
  private final float[][] columns;

  BlockMoments(GreyImage image, int block) {
    this.image = image;
    int inner = block - 2;
    patches = new int[inner * inner];
    Arrays.setAll(patches, i -> i / inner * image.width() + i % inner);
    columns = new float[PLACES.length][patches.length];
  }

  void measure(int top, int left) {
    for (int i = 0; i < PLACES.length; i++) {
      gather(columns[i], (top + PLACES[i] / 3) * image.width() + left + PLACES[i] % 3);
    }
    for (int i = 0; i < NEIGHBOURS; i++) {
      products[i] = (float) Vectors.dot(columns[i], 0, columns[NEIGHBOURS], 0, patches.length);
      for (int j = 0; j <= i; j++) {
        gram[i][j] = (float) Vectors.dot(columns[i], 0, columns[j], 0, patches.length);
        gram[j][i] = gram[i][j];
      }
    }
  }

  private void gather(float[] column, int corner) {
    float[] pixels = image.pixels();
    for (int i = 0; i < column.length; i++) {
      column[i] = pixels[corner + patches[i]];
    }
    float mean = (float) Vectors.mean(column);
    for (int i = 0; i < column.length; i++) {
      column[i] -= mean;
    }
  }
}
