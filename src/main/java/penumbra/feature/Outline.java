package penumbra.feature;

import java.util.Arrays;
import penumbra.image.GreyImage;
import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Matrix;

/**
 * The whole face as edge directions θ, pooled over 8x7 cells: the means of cos θ, sin θ, cos 2θ and
 * sin 2θ. It survives a turn of the head or a smile, but not a change of light.
 */
public final class Outline {
  private static final int ROWS = 8;
  private static final int COLUMNS = 7;
  private static final int CHANNELS = 4;
  public static final int LENGTH = CHANNELS * ROWS * COLUMNS;

  /** The grid is laid at 3x3 places, this fraction of a cell apart. */
  private static final double STEP = 0.25;

  private static final int[] PLACES = {0, -1, 1};
  private static final float FLAT_SLOPE = 1e-4f;

  /** The difference between the face's halves at which {@link #evenness} is one half. */
  private static final double UNEVEN = 0.2;

  private final Size size;
  private final Separable smooth;
  private final Separable background;
  private final Separable cells;

  public Outline(Size size) {
    this.size = size;
    smooth = Separable.blur(size, 0.7, 0.7);
    background = Separable.blur(size, 3, 3);
    cells = new Separable(cellMeans(size.height(), ROWS), cellMeans(size.width(), COLUMNS));
  }

  /** Nine rows of {@link #LENGTH} values: the outline, and then its shifted copies. */
  public Matrix of(LogImage image) {
    float[] band = smooth.apply(image.values());
    float[] slow = background.apply(band);
    for (int i = 0; i < band.length; i++) {
      band[i] -= slow[i];
    }
    int places = PLACES.length;
    Matrix outlines = new Matrix(places * places, LENGTH);
    float[][] directions = directions(band);
    for (int channel = 0; channel < CHANNELS; channel++) {
      float[] pooled = cells.apply(directions[channel]);
      for (int row = 0; row < places * ROWS; row++) {
        for (int place = 0; place < places; place++) {
          int to = (row / ROWS * places + place) * LENGTH + (channel * ROWS + row % ROWS) * COLUMNS;
          System.arraycopy(
              pooled, (row * places + place) * COLUMNS, outlines.values(), to, COLUMNS);
        }
      }
    }
    return outlines;
  }

  /** Near 1 for a face whose halves are lit alike, and near 0 for one lit from the side. */
  public float evenness(GreyImage image) {
    float[] light = background.apply(image.pixels());
    double difference = 0;
    double sum = 1e-9;
    for (int start = 0; start < light.length; start += size.width()) {
      for (int left = start, right = start + size.width() - 1; left < right; left++, right--) {
        difference += Math.abs(light[left] - light[right]);
        sum += light[left] + light[right];
      }
    }
    double ratio = difference / sum / UNEVEN;
    return (float) (1 / (1 + ratio * ratio * ratio * ratio));
  }

  private float[][] directions(float[] band) {
    int width = size.width();
    float[] across = new float[band.length];
    float[] down = new float[band.length];
    for (int row = 0; row < size.height(); row++) {
      int here = row * width;
      int above = Math.max(0, row - 1) * width;
      int below = Math.min(size.height() - 1, row + 1) * width;
      for (int column = 0; column < width; column++) {
        down[here + column] = band[below + column] - band[above + column];
        across[here + column] =
            band[here + Math.min(width - 1, column + 1)] - band[here + Math.max(0, column - 1)];
      }
    }
    float[] cosine = new float[band.length];
    float[] sine = new float[band.length];
    for (int i = 0; i < band.length; i++) {
      float scale = 1 / (float) Math.sqrt(across[i] * across[i] + down[i] * down[i] + FLAT_SLOPE);
      across[i] *= scale;
      down[i] *= scale;
    }
    for (int i = 0; i < band.length; i++) {
      cosine[i] = across[i] * across[i] - down[i] * down[i];
      sine[i] = 2 * across[i] * down[i];
    }
    return new float[][] {across, down, cosine, sine};
  }

  private static Matrix cellMeans(int length, int cells) {
    double cell = (double) length / cells;
    double[] centres = new double[PLACES.length * cells];
    Arrays.setAll(centres, i -> (i % cells + 0.5 + STEP * PLACES[i / cells]) * cell - 0.5);
    return Separable.means(length, centres, 0.6 * cell);
  }
}
