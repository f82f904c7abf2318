package penumbra.match.patch;

import java.util.Arrays;
import penumbra.image.GreyImage;
import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/**
 * The whole face in 8x7 cells: each cell's tone, and its means of cos kθ and sin kθ for k of 1 to
 * 4, where θ is the direction of an edge. It survives a turn of the head or a smile, but not a
 * change of light.
 */
final class Outline {
  private static final int ROWS = 8;
  private static final int COLUMNS = 7;
  private static final int HARMONICS = 4;

  /** Nine channels of cells, and then zeros up to a round number. */
  static final int LENGTH = 512;

  /** The grid is laid at 3x3 places: its own, and shifted each way. */
  private static final int[] PLACES = {0, -1, 1};

  private final Size size;
  private final PatchTuning.OfOutline tuning;
  private final Separable smooth;
  private final Separable background;
  private final Separable cells;

  Outline(Size size, PatchTuning.OfOutline tuning) {
    this.tuning = tuning;
    this.size = size;
    smooth = Separable.blur(size, tuning.fineBlur(), tuning.fineBlur());
    background = Separable.blur(size, tuning.coarseBlur(), tuning.coarseBlur());
    cells = new Separable(cellMeans(size.height(), ROWS), cellMeans(size.width(), COLUMNS));
  }

  /** Nine unit rows: the outline, and then its shifted copies. */
  Matrix of(LogImage image) {
    float[] band = smooth.apply(image.values());
    Vectors.addScaled(band, background.apply(band), -1);
    float[] across = new float[band.length];
    float[] down = new float[band.length];
    findDirections(band, across, down);

    Matrix outlines = new Matrix(PLACES.length * PLACES.length, LENGTH);
    pool(tone(image), 0, outlines);
    float[] cosine = across.clone();
    float[] sine = down.clone();
    for (int k = 1; k <= HARMONICS; k++) {
      pool(cosine, 2 * k - 1, outlines);
      pool(sine, 2 * k, outlines);
      rotate(cosine, sine, across, down);
    }
    outlines.normalizeRows();
    return outlines;
  }

  /** Near 1 for a face whose halves are lit alike, and near 0 for one lit from the side. */
  float evenness(GreyImage image) {
    float[] light = background.apply(image.pixels());
    double difference = 0;
    double sum = 1e-9;
    for (int start = 0; start < light.length; start += size.width()) {
      for (int left = start, right = start + size.width() - 1; left < right; left++, right--) {
        difference += Math.abs(light[left] - light[right]);
        sum += light[left] + light[right];
      }
    }
    double ratio = difference / sum / tuning.uneven();
    return (float) (1 / (1 + ratio * ratio * ratio * ratio));
  }

  private void pool(float[] map, int channel, Matrix outlines) {
    float[] pooled = cells.apply(map);
    float shared = tuning.centring() * (float) Vectors.mean(pooled);
    int places = PLACES.length;
    for (int row = 0, from = 0; row < places * ROWS; row++) {
      for (int place = 0; place < places; place++) {
        int to = (row / ROWS * places + place) * LENGTH + (channel * ROWS + row % ROWS) * COLUMNS;
        for (int column = 0; column < COLUMNS; column++) {
          outlines.values()[to + column] = pooled[from++] - shared;
        }
      }
    }
  }

  private float[] tone(LogImage image) {
    float[] tone = image.values().clone();
    Vectors.centre(tone);
    float scale =
        (float)
            (tuning.toneWeight()
                / (Math.sqrt(Blas.dot(tone, tone) / tone.length) + tuning.flatTone()));
    Vectors.scale(tone, scale);
    return tone;
  }

  private void findDirections(float[] band, float[] across, float[] down) {
    float flat = tuning.flatSlope();
    int width = size.width();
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
    for (int i = 0; i < band.length; i++) {
      float scale = 1 / (float) Math.sqrt(across[i] * across[i] + down[i] * down[i] + flat);
      across[i] *= scale;
      down[i] *= scale;
    }
  }

  /** From kθ to (k + 1)θ. */
  private static void rotate(float[] cosine, float[] sine, float[] across, float[] down) {
    for (int i = 0; i < cosine.length; i++) {
      float next = cosine[i] * across[i] - sine[i] * down[i];
      sine[i] = cosine[i] * down[i] + sine[i] * across[i];
      cosine[i] = next;
    }
  }

  private Matrix cellMeans(int length, int cells) {
    double cell = (double) length / cells;
    double[] centres = new double[PLACES.length * cells];
    Arrays.setAll(
        centres, i -> (i % cells + 0.5 + PLACES[i / cells] * tuning.shift()) * cell - 0.5);
    return Separable.means(length, centres, tuning.pooling() * cell);
  }
}
