package penumbra.image;

/**
 * A recipe stage from image to image, for gallery and probes alike. Safe to share among threads.
 */
public interface Filter {
  GreyImage apply(GreyImage image);

  default Size sizeAfter(Size input) {
    return input;
  }
}
