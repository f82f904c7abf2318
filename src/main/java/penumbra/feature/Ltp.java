package penumbra.feature;

import java.util.List;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.linalg.Matrix;

/**
 * Local ternary patterns (Tan and Triggs 2010): the histograms of samples at least {@code
 * threshold} above the centre, then those of samples at least that far below it.
 */
public final class Ltp implements Feature {
  private final LocalPatterns patterns;
  private final float threshold;

  public Ltp(int radius, int cell, double threshold) {
    if (!(threshold > 0 && threshold <= 255)) {
      throw new IllegalArgumentException("threshold must be above 0 and at most 255");
    }
    patterns = new LocalPatterns(radius, cell);
    this.threshold = (float) threshold;
  }

  @Override
  public float[] extract(GreyImage image) {
    float[][] differences = patterns.differences(image);
    float[] upper = patterns.histograms(image.size(), differences, 1, threshold);
    float[] lower = patterns.histograms(image.size(), differences, -1, threshold);
    return Matrix.ofRows(List.of(upper, lower)).values();
  }

  @Override
  public int length(Size size) {
    return 2 * patterns.length(size);
  }
}
