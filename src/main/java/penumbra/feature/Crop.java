package penumbra.feature;

import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/** A rectangle of the image, as fractions of its height and width. It keeps at least one pixel. */
public record Crop(double top, double left, double bottom, double right) implements Filter {
  public Crop {
    if (!(top >= 0 && top < bottom && bottom <= 1 && left >= 0 && left < right && right <= 1)) {
      throw new IllegalArgumentException(
          "the edges must be fractions from 0 to 1, top less than bottom and left less than right");
    }
  }

  @Override
  public Size sizeAfter(Size input) {
    return new Size(length(top, bottom, input.height()), length(left, right, input.width()));
  }

  @Override
  public GreyImage apply(GreyImage image) {
    GreyImage cropped = new GreyImage(sizeAfter(image.size()));
    int corner = first(top, image.height()) * image.width() + first(left, image.width());
    int width = cropped.width();
    for (int row = 0; row < cropped.height(); row++) {
      System.arraycopy(
          image.pixels(), corner + row * image.width(), cropped.pixels(), row * width, width);
    }
    return cropped;
  }

  private static int first(double start, int side) {
    return (int) Math.min(side - 1, Math.round(start * side));
  }

  private static int length(double start, double end, int side) {
    return (int) Math.max(1, Math.round(end * side) - first(start, side));
  }
}
