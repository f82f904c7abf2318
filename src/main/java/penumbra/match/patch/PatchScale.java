package penumbra.match.patch;

import static penumbra.match.patch.PatchGrid.LENGTH;

import java.util.List;
import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/** The texture patches of a face at one size: a gallery photo's samples, or a probe's. */
final class PatchScale {

  private final Texture texture;
  private final Separable near;
  private final int slip;
  private final PatchGrid grid;
  private final PatchSettings settings;
  private final PatchTuning.OfWeights tuning;
  private final BackgroundTexture background;

  /**
   * @param slip in this size's pixels
   */
  PatchScale(Size size, PatchTuning.Band band, int slip, PatchSettings settings) {
    this.slip = slip;
    near = Separable.blur(size, 1, 1);
    texture = new Texture(size, band, settings.tuning().texture());
    tuning = settings.tuning().weights();
    background = BackgroundTexture.of(settings.tuning());
    grid = new PatchGrid(size, settings.stride());

    this.settings = settings;
  }

  /** Adds to each patch's samples the photo's patch at every shift, and each copy's patch. */
  void sample(LogImage photo, List<LogImage> copies, List<PatchSamples> into) {
    int shift = settings.shift();
    int shifts = (2 * shift + 1) * (2 * shift + 1);

    PatchGrid.Padded map = grid.pad(texture.of(photo), shift);
    List<PatchGrid.Padded> others =
        copies.stream().map(copy -> grid.pad(texture.of(copy), 0)).toList();
    for (int patch = 0; patch < grid.patches(); patch++) {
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
        samples.values()[i] *= tuning.copy();
      }
      into.get(patch).add(samples);
    }
  }

  /** Writes the probe's parts from {@code firstPart} on. */
  void describe(LogImage image, float[] roughness, PatchProbe probe, int firstPart) {
    PatchGrid.Padded map = grid.pad(faded(texture.of(image), roughness), slip);
    Matrix patches = map.cutAll(0, 0);
    Matrix noise = grid.cutAll(roughness);
    double[] weights = new double[grid.patches()];
    for (int patch = 0; patch < weights.length; patch++) {
      double length = Vectors.normalize(patches.values(), patch * LENGTH, LENGTH);
      weights[patch] =
          length * length / LENGTH * tuning.trust((float) Vectors.mean(noise.row(patch)));
    }
    double[] backgroundShares = background.shares(patches);
    double sum = 0;
    for (int patch = 0; patch < weights.length; patch++) {
      weights[patch] = settings.weighted() ? weights[patch] : 1;
      sum += weights[patch] + tuning.leastEvidence();
    }
    for (int patch = 0; patch < weights.length; patch++) {
      double commonness = settings.weighted() ? backgroundShares[patch] / tuning.common() : 0;
      double weight = weights[patch] / sum / (1 + commonness * commonness);
      probe.weights()[firstPart + patch] = (float) weight;
    }
    probe.put(firstPart, 0, patches);
    for (int corner = 0; corner < settings.slips() - 1; corner++) {
      Matrix slipped = map.cutAll(corner < 2 ? -slip : slip, corner % 2 == 0 ? -slip : slip);
      slipped.normalizeRows();
      probe.put(firstPart, 1 + corner, slipped);
    }
  }

  /** Noisy pixels fade, so that a patch which is partly covered is matched by the rest. */
  private float[] faded(float[] map, float[] roughness) {
    float[] noise = near.apply(roughness);
    for (int i = 0; i < map.length; i++) {
      float fading = tuning.fading() * noise[i];
      map[i] /= 1 + fading * fading;
    }
    return map;
  }
}
