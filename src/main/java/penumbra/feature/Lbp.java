package penumbra.feature;

import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * Local binary patterns (Ahonen, Hadid and Pietikäinen 2006): a sample at or above the centre is a
 * 1, and each cell has a histogram of the uniform patterns.
 */
public final class Lbp implements Feature {
  private final LocalPatterns patterns;

  public Lbp(int radius, int cell) {
    patterns = new LocalPatterns(radius, cell);
  }

  @Override
  public float[] extract(GreyImage image) {
    return patterns.histograms(image.size(), patterns.differences(image), 1, 0);
  }

  @Override
  public int length(Size size) {
    return patterns.length(size);
  }
}
