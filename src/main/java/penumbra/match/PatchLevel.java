package penumbra.match;

import static penumbra.feature.PatchGrid.LENGTH;

import java.util.List;
import penumbra.feature.LogImage;
import penumbra.feature.PatchGrid;
import penumbra.feature.Texture;
import penumbra.image.Size;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** The texture patches of a face at one size: a gallery photo's samples, or a probe's. */
final class PatchLevel {
  /** The roughness at which a patch's weight is halved. */
  private static final double NOISY = 0.4;

  /** Added to the sum of the weights, so that a few good patches cannot make a high score. */
  private static final double LEAST_EVIDENCE = 0.1;

  private static final float COPY_WEIGHT = 0.7f;

  private final Texture texture;
  private final PatchGrid grid;
  private final PatchSettings settings;

  PatchLevel(Size size, double sigma, int stride, PatchSettings settings) {
    texture = new Texture(size, sigma);
    grid = new PatchGrid(size, stride);
    this.settings = settings;
  }

  int patches() {
    return grid.patches();
  }

  /** Adds to each patch's pile the photo's patch at every shift, and each copy's patch. */
  void sample(LogImage photo, List<LogImage> copies, List<SamplePile> piles) {
    int shift = settings.shift();
    int shifts = (2 * shift + 1) * (2 * shift + 1);
    PatchGrid.Padded map = grid.pad(texture.of(photo), shift);
    List<PatchGrid.Padded> others =
        copies.stream().map(copy -> grid.pad(texture.of(copy), 0)).toList();
    for (int patch = 0; patch < patches(); patch++) {
      Matrix samples = new Matrix(shifts + others.size(), LENGTH);
      int at = 0;
      for (int down = -shift; down <= shift; down++) {
        for (int across = -shift; across <= shift; across++, at += LENGTH) {
          map.cut(patch, down, across, samples.values(), at);
        }
      }
      for (PatchGrid.Padded other : others) {
        other.cut(patch, 0, 0, samples.values(), at);
        at += LENGTH;
      }
      samples.normalizeRows();
      for (int i = shifts * LENGTH; i < at; i++) {
        samples.values()[i] *= COPY_WEIGHT;
      }
      piles.get(patch).add(samples);
    }
  }

  /** Writes the probe's patches and their weights, as its parts from {@code first} on. */
  void describe(LogImage image, float[] roughness, PatchProbe probe, int first) {
    PatchGrid.Padded map = grid.pad(texture.of(image), 0);
    PatchGrid.Padded noise = grid.pad(roughness, 0);
    float[] weights = probe.weights();
    float[] values = new float[LENGTH];
    double sum = LEAST_EVIDENCE * patches();
    for (int patch = 0; patch < patches(); patch++) {
      map.cut(patch, 0, 0, values, 0);
      double contrast = probe.put(first + patch, values) / LENGTH;
      noise.cut(patch, 0, 0, values, 0);
      double noisiness = Vectors.mean(values) / NOISY;
      weights[first + patch] =
          settings.weighted() ? (float) (contrast / (1 + noisiness * noisiness)) : 1;
      sum += weights[first + patch];
    }
    for (int patch = 0; patch < patches(); patch++) {
      weights[first + patch] /= (float) sum;
    }
  }
}
