package penumbra.feature;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * One part of a tightly cropped face. At 192x168 the parts have the 5,040, 4,270 and 12,936 pixels
 * of Patel et al., Table 3; where they lie is reconstructed.
 */
public record Part(Region region) implements Filter {
  /** First row and column, height and width, at 192x168. The eye is the person's right one. */
  public enum Region {
    EYE(14, 0, 60, 84),
    NOSE(53, 48, 61, 70),
    MOUTH(115, 0, 77, 168);

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Crop crop;

    Region(int top, int left, int height, int width) {
      crop = new Crop(top / 192.0, left / 168.0, (top + height) / 192.0, (left + width) / 168.0);
    }
  }

  @Override
  public Size sizeAfter(Size input) {
    return region.crop.sizeAfter(input);
  }

  @Override
  public GreyImage apply(GreyImage image) {
    return region.crop.apply(image);
  }
}
