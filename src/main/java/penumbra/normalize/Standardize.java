package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.linalg.Vectors;

/** Zero mean and unit variance, so that a cosine becomes a correlation. A flat image becomes 0. */
public record Standardize() implements Filter {
  @Override
  public GreyImage apply(GreyImage image) {
    float mean = (float) Vectors.mean(image.pixels());
    float[] pixels = image.pixels().clone();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] -= mean;
    }
    Vectors.normalize(pixels, 0, pixels.length);
    float scale = (float) Math.sqrt(pixels.length);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] *= scale;
    }
    return new GreyImage(image.size(), pixels);
  }
}
