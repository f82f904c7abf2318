package penumbra.feature;

import penumbra.image.GreyImage;
import penumbra.image.Size;

/** A recipe stage from an image to a vector that needs no training. Safe to share among threads. */
public interface Feature {
  /** The caller only reads the vector. */
  float[] extract(GreyImage image);

  /**
   * The length of the vectors of images of this size.
   *
   * @throws IllegalArgumentException if this feature cannot describe them
   */
  int length(Size size);
}
