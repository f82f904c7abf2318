package penumbra.image;

import java.util.concurrent.Semaphore;

/** From an image file's bytes to its upright grey pixels, in 0..255 whatever its depth. */
public final class ImageDecoder {
  private static final int MOST_MEGAPIXELS = 128;
  private static final int LONGEST_SIDE = 65_535;
  private static final int HEAP_MEGABYTES =
      (int) Math.min(1 << 20, Runtime.getRuntime().maxMemory() >> 20);

  /** Tasks share a heap, so together they decode no more than fits in half of it. */
  private static final int SHARED_MEGABYTES = HEAP_MEGABYTES / 2;

  private static final Semaphore MEGABYTES = new Semaphore(SHARED_MEGABYTES, true);

  /** What is kept of a photo, worked out while its memory is still reserved. */
  public interface Reduction {
    GreyImage apply(GreyImage photo) throws UnreadableImageException;
  }

  private ImageDecoder() {}

  public static GreyImage decode(byte[] content) throws UnreadableImageException {
    return decode(content, photo -> photo);
  }

  public static GreyImage decode(byte[] content, Reduction reduction)
      throws UnreadableImageException {
    ImageFormat format = ImageFormat.require(content);
    try (OpenedImage file = open(format, content)) {
      Size size = checkedSize(file.height(), file.width());
      Orientation orientation = Orientation.of(format, content);
      // The decoder's own pixels are garbage by the time that a turned copy is made.
      int extra = Math.max(file.workingBytesPerPixel(), orientation.isUpright() ? 0 : Float.BYTES);
      int reserved = reserve(size, (long) size.area() * (Float.BYTES + extra) + content.length);
      try {
        return reduction.apply(orientation.upright(file.pixels(size)));
      } finally {
        if (reserved > 0) {
          MEGABYTES.release(reserved);
        }
      }
    }
  }

  private static OpenedImage open(ImageFormat format, byte[] content)
      throws UnreadableImageException {
    if (format == ImageFormat.PNM) {
      return new Netpbm(content);
    }
    return format == ImageFormat.PNG && GreyPng.accepts(content)
        ? new GreyPng(content)
        : new ImageIoFile(format, content);
  }

  private static Size checkedSize(long height, long width) throws UnreadableImageException {
    if (height < 1 || width < 1) {
      throw new UnreadableImageException("damaged: its header gives it no pixels");
    }
    if (Math.max(height, width) > LONGEST_SIDE || height * width > MOST_MEGAPIXELS * 1_000_000L) {
      throw new UnreadableImageException(
          "too large: "
              + height
              + "x"
              + width
              + " is past the limit of "
              + MOST_MEGAPIXELS
              + " megapixels and "
              + LONGEST_SIDE
              + " a side");
    }
    return new Size((int) height, (int) width);
  }

  private static int reserve(Size size, long bytes) throws UnreadableImageException {
    int megabytes = (int) (bytes >> 20);
    if (megabytes > HEAP_MEGABYTES * 2 / 3) {
      throw new UnreadableImageException(
          "too large for this heap: "
              + size
              + " needs "
              + megabytes * 3 / 2
              + " MB of executor memory (driver memory in a local run)");
    }
    int reserved = Math.min(megabytes, SHARED_MEGABYTES);
    if (reserved > 0) {
      MEGABYTES.acquireUninterruptibly(reserved);
    }
    return reserved;
  }
}
