package penumbra.image.codec;

import penumbra.image.PixelRows;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/** An image file whose header has been read, and nothing yet allocated for its pixels. */
interface OpenedImage extends AutoCloseable {
  long height();

  long width();

  /** What decoding holds for each pixel, besides its grey value. */
  int workingBytesPerPixel();

  PixelRows pixels(Size size) throws UnreadableImageException;

  @Override
  default void close() {}
}
