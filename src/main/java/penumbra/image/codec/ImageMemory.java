package penumbra.image.codec;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.image.UnreadableImageException;

/**
 * Room for images in the heap. Only fixed limits fail a photo. A heap that is too small fails the
 * run, so that no result depends on memory.
 */
public final class ImageMemory {
  /** A 50-megapixel photo of three uncompressed 16-bit channels has 300 MB. */
  static final long MOST_FILE_BYTES = 1 << 30;

  private static final int HEAP_MEGABYTES =
      (int) Math.min(1 << 20, Runtime.getRuntime().maxMemory() >> 20);

  /** Tasks share a heap, so together they decode no more than fits in half of it. */
  private static final int SHARED_MEGABYTES = HEAP_MEGABYTES / 2;

  private static final Semaphore MEGABYTES = new Semaphore(SHARED_MEGABYTES, true);

  private ImageMemory() {}

  /** An array for the whole of a file. */
  public static byte[] forFile(String name, long length) throws UnreadableImageException {
    if (length > MOST_FILE_BYTES) {
      throw new UnreadableImageException(
          "too large: the file is past the limit of " + (MOST_FILE_BYTES >> 20) + " MB");
    }
    try {
      return new byte[(int) length];
    } catch (OutOfMemoryError e) {
      throw shortage(name, 2 * length, e);
    }
  }

  /** Waits for room, and returns what must be given to {@link #release}. */
  static int reserve(String name, long bytes) {
    if (bytes >> 20 > HEAP_MEGABYTES * 2 / 3) {
      throw shortage(name, bytes, null);
    }
    int reserved = (int) Math.min(bytes >> 20, SHARED_MEGABYTES);
    if (reserved > 0) {
      MEGABYTES.acquireUninterruptibly(reserved);
    }
    return reserved;
  }

  static void release(int reserved) {
    if (reserved > 0) {
      MEGABYTES.release(reserved);
    }
  }

  static InputException shortage(String name, long bytes, @Nullable OutOfMemoryError cause) {
    long gigabytes = (Math.max((2 * bytes) >> 20, HEAP_MEGABYTES * 3L / 2) >> 10) + 1;
    InputException shortage =
        new InputException(
            "There is too little memory to read '"
                + name
                + "': the heap has "
                + HEAP_MEGABYTES
                + " MB. Give --driver-memory "
                + gigabytes
                + "g, or on a cluster --executor-memory "
                + gigabytes
                + "g, before the '--'.");
    if (cause != null) {
      // Not as its cause, for which Spark would end the executor before the message is reported.
      shortage.addSuppressed(cause);
    }
    return shortage;
  }
}
