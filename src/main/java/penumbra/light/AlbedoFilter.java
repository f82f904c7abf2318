package penumbra.light;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Span;

/**
 * Albedo from one image, by the non-stationary filter of Biswas, Aggarwal and Chellappa (2009).
 *
 * <p>With the average face's normal n, prior mean m and prior variance v at each pixel: the light s
 * is the least-squares fit of I to m n·s; the shading is c = max(n·s, 0); the raw albedo g = I / c
 * has noise variance w = σ²(v + m²) / c²; and the estimate is m + v / (v + w) (g − m), which tends
 * to the prior in shadow.
 *
 * <p>Two things are added for a face that is lit from one side. The shading is refitted to the
 * image locally, since the average face puts the shadows' edges in the wrong places; and a pixel
 * that is darker than its mirror image borrows that one's albedo, rather than the prior's.
 */
final class AlbedoFilter {
  /** σ², the variance of the errors in the light and the normals. */
  private static final float NOISE = 0.003f;

  private static final float SKIN_VARIANCE = 0.07f;
  private static final float MARK_VARIANCE = 0.4f;

  /** Added to the shading that a misfit is measured against, so that shadows are refitted less. */
  private static final float MISFIT_DAMPING = 0.4f;

  private static final float LEAST_REFIT = 0.2f;

  private final RelightTuning tuning;
  private final Filter blur;
  private final Surface surface;
  private final float[] mean;

  /** σ²(v + m²) / v: the squared shading at which a pixel and its prior weigh the same. */
  private final float[] doubt;

  /** The rows of the pseudo-inverse that takes an image to its light. */
  private final float[][] toLight;

  AlbedoFilter(Size size, Placement placement, RelightTuning tuning) {
    this.tuning = tuning;
    blur = RelightTuning.blur(tuning.reach(), size);
    surface = tuning.face().surface(size, placement);
    mean = tuning.face().albedo(size, placement);
    doubt = new float[mean.length];
    float[] regressors = new float[3 * mean.length];
    for (int i = 0; i < mean.length; i++) {
      // People differ most where the average face has marks.
      float variance = SKIN_VARIANCE * mean[i] * mean[i] + MARK_VARIANCE * (1 - mean[i]);
      doubt[i] = NOISE * (variance + mean[i] * mean[i]) / variance;
      regressors[3 * i] = mean[i] * surface.normalX[i];
      regressors[3 * i + 1] = mean[i] * surface.normalY[i];
      regressors[3 * i + 2] = mean[i] * surface.normalZ[i];
    }
    Matrix inverse = Span.pseudoInverse(new Matrix(mean.length, 3, regressors));
    toLight = new float[][] {inverse.row(0), inverse.row(1), inverse.row(2)};
  }

  Surface surface() {
    return surface;
  }

  /** The light's direction times its strength, in grey levels. */
  Light light(GreyImage image) {
    return new Light(
        Blas.dot(toLight[0], image.pixels()),
        Blas.dot(toLight[1], image.pixels()),
        Blas.dot(toLight[2], image.pixels()));
  }

  /** The albedo, scaled by the light's strength so that it is in the image's grey levels. */
  GreyImage albedo(GreyImage image) {
    Light light = light(image);
    float strength =
        (float) Math.sqrt(light.x() * light.x() + light.y() * light.y() + light.z() * light.z())
            + 1e-6f;
    float[] shading =
        surface.shading(
            new Light(light.x() / strength, light.y() / strength, light.z() / strength));
    float[] pixels = image.pixels();
    if (tuning.reach() > 0) {
      refit(shading, pixels, strength);
    }
    float[] values = new float[pixels.length];
    for (int i = 0; i < values.length; i++) {
      // The estimate above, multiplied through by c² so that nothing is divided by a shadow.
      float c = shading[i];
      values[i] = (pixels[i] * c + doubt[i] * mean[i] * strength) / (c * c + doubt[i]);
    }
    if (tuning.mirror() > 0) {
      borrowFromFarSide(values, shading);
    }
    return new GreyImage(image.size(), values);
  }

  /** Adds the stray light, and takes into the shading the smooth part of what is unexplained. */
  private void refit(float[] shading, float[] pixels, float strength) {
    float stray = tuning.stray();
    float[] misfit = new float[shading.length];
    for (int i = 0; i < shading.length; i++) {
      shading[i] += stray;
      misfit[i] = pixels[i] / strength - shading[i] * mean[i];
    }
    float[] smooth = blurred(misfit);
    for (int i = 0; i < shading.length; i++) {
      shading[i] *= Math.max(LEAST_REFIT, 1 + smooth[i] / (shading[i] + MISFIT_DAMPING));
    }
  }

  /**
   * Faces are only roughly symmetric and roughly centred, so the far side is blurred, and counts
   * only by as much as it is better lit: an evenly lit face keeps its own asymmetry.
   */
  private void borrowFromFarSide(float[] albedo, float[] shading) {
    float[] smooth = blurred(albedo);
    float mirror = tuning.mirror();
    int width = surface.size.width();
    for (int start = 0; start < albedo.length; start += width) {
      for (int i = start, far = start + width - 1; far >= start; i++, far--) {
        float own = shading[i] * shading[i];
        float borrowed = mirror * (shading[far] * shading[far] - own);
        if (borrowed > 0) {
          albedo[i] += (smooth[far] - albedo[i]) * borrowed / (own + doubt[i] + borrowed);
        }
      }
    }
  }

  private float[] blurred(float[] values) {
    return blur.apply(new GreyImage(surface.size, values)).pixels();
  }
}
