package penumbra.feature;

import penumbra.image.GreyImage;
import penumbra.image.Size;

/** The pixels themselves: after {@code resize}, the papers' downsampled feature. */
public record Pixels() implements Feature {
  @Override
  public float[] extract(GreyImage image) {
    return image.pixels();
  }

  @Override
  public int length(Size size) {
    return size.area();
  }
}
