package penumbra.match.patch;

import java.util.Arrays;
import java.util.List;
import penumbra.image.GreyImage;
import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/**
 * The face in coarse {@link Cells}: each cell's tone, and its means of cos kθ and sin kθ for the
 * first few k, where θ is the direction of an edge. It survives a turn of the head or a smile, but
 * not a change of light.
 */
final class Outline {
  /** The grid is laid at 3x3 places: its own, and shifted each way. */
  private static final int[] PLACES = {0, -1, 1};

  static final int COPIES = PLACES.length * PLACES.length;

  private final Size size;
  private final PatchTuning.OfOutline tuning;
  private final Separable smooth;
  private final Separable background;
  private final Cells cells;
  private final Separable pooling;

  Outline(Size size, PatchTuning.OfOutline tuning) {
    this.tuning = tuning;
    this.size = size;
    smooth = Separable.blur(size, tuning.fineBlur(), tuning.fineBlur());
    background = Separable.blur(size, tuning.coarseBlur(), tuning.coarseBlur());
    cells = tuning.cells();
    pooling =
        new Separable(
            cellMeans(size.height(), cells.rows()), cellMeans(size.width(), cells.columns()));
  }

  /** A unit row for each window. */
  Matrix of(LogImage image) {
    float[][] channels = channels(image);
    Matrix windows = new Matrix(cells.windows(), cells.windowLength());
    for (int window = 0; window < windows.rows(); window++) {
      cut(channels, window, 0, windows, window);
    }
    windows.normalizeRows();
    return windows;
  }

  /** Adds to each window's samples its unit row at every place of the grid. */
  void sample(LogImage image, List<PatchSamples> into) {
    float[][] channels = channels(image);
    for (int window = 0; window < cells.windows(); window++) {
      Matrix copies = new Matrix(COPIES, cells.windowLength());
      for (int copy = 0; copy < COPIES; copy++) {
        cut(channels, window, copy, copies, copy);
      }
      copies.normalizeRows();
      into.get(window).add(copies);
    }
  }

  private void cut(float[][] channels, int window, int copy, Matrix into, int intoRow) {
    int top = copy / PLACES.length * cells.rows() + window / cells.windowsAcross() * Cells.STRIDE;
    int left =
        copy % PLACES.length * cells.columns() + window % cells.windowsAcross() * Cells.STRIDE;
    int to = intoRow * into.columns();
    for (float[] channel : channels) {
      for (int row = top; row < top + cells.windowRows(); row++, to += cells.windowColumns()) {
        int from = row * PLACES.length * cells.columns() + left;
        System.arraycopy(channel, from, into.values(), to, cells.windowColumns());
      }
    }
  }

  /** Each channel's cells, with the grid's places side by side and one below another. */
  private float[][] channels(LogImage image) {
    float[] band = smooth.apply(image.values());
    Vectors.addScaled(band, background.apply(band), -1);
    float[] across = new float[band.length];
    float[] down = new float[band.length];
    findDirections(band, across, down);

    float[][] channels = new float[cells.channels()][];
    channels[0] = pool(tone(image));
    float[] cosine = across.clone();
    float[] sine = down.clone();
    for (int k = 1; k <= cells.harmonics(); k++) {
      channels[2 * k - 1] = pool(cosine);
      channels[2 * k] = pool(sine);
      rotate(cosine, sine, across, down);
    }
    return channels;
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

  private float[] pool(float[] map) {
    float[] pooled = pooling.apply(map);
    float shared = tuning.centring() * (float) Vectors.mean(pooled);
    for (int i = 0; i < pooled.length; i++) {
      pooled[i] -= shared;
    }
    return pooled;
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

  private Matrix cellMeans(int length, int count) {
    double cell = (double) length / count;
    double[] centres = new double[PLACES.length * count];
    Arrays.setAll(
        centres, i -> (i % count + 0.5 + PLACES[i / count] * tuning.shift()) * cell - 0.5);
    return Separable.means(length, centres, tuning.pooling() * cell);
  }
}
