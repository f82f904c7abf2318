package penumbra.feature;

import penumbra.image.GreyImage;
import penumbra.image.Size;

/** A recipe stage from an image to a vector that needs no training. Safe to share among threads. */
public interface Feature {
  /** A vector whose length depends only on the image's size. The caller only reads it. */
  float[] extract(GreyImage image);

  /**
   * Refuses, with an {@link IllegalArgumentException}, a size that this feature cannot describe.
   */
  default void checkSize(Size size) {}
}
