package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * Wavelet-domain normalisation (after Du and Ward 2005): the approximation band is equalised and
 * the detail bands are multiplied by {@code gain}. Reconstructed with the Haar wavelet, whose
 * approximation is the mean of each block of 2^levels pixels a side, and whose details are the
 * rest.
 */
public record Wavelet(int levels, double gain) implements Filter {
  public Wavelet {
    if (levels < 1 || levels > 8 || !(gain >= 0 && gain <= 10)) {
      throw new IllegalArgumentException("levels must be 1 to 8 and gain 0 to 10");
    }
  }

  @Override
  public GreyImage apply(GreyImage image) {
    Size blocks =
        new Size(((image.height() - 1) >> levels) + 1, ((image.width() - 1) >> levels) + 1);
    float[] pixels = image.pixels().clone();
    int[] blockOf = new int[pixels.length];
    float[] means = new float[blocks.area()];
    int[] counts = new int[means.length];
    for (int row = 0, i = 0; row < image.height(); row++) {
      for (int column = 0; column < image.width(); column++, i++) {
        blockOf[i] = (row >> levels) * blocks.width() + (column >> levels);
        means[blockOf[i]] += pixels[i];
        counts[blockOf[i]]++;
      }
    }
    for (int block = 0; block < means.length; block++) {
      means[block] /= counts[block];
    }
    float[] equalized = new Equalize().apply(new GreyImage(blocks, means)).pixels();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = equalized[blockOf[i]] + (float) gain * (pixels[i] - means[blockOf[i]]);
    }
    return new GreyImage(image.size(), pixels);
  }
}
