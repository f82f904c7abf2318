package penumbra.image;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Row-major pixels. Decoded images lie in 0..255; a filter may leave any range. Images are shared,
 * so nobody writes to the pixels of an image that they did not make.
 */
public record GreyImage(Size size, float[] pixels) implements Serializable {
  public GreyImage {
    if (pixels.length != size.area()) {
      throw new IllegalArgumentException(size + " from " + pixels.length + " pixels");
    }
  }

  /** A black image. */
  public GreyImage(Size size) {
    this(size, new float[size.area()]);
  }

  public int height() {
    return size.height();
  }

  public int width() {
    return size.width();
  }

  public float get(int row, int column) {
    return pixels[row * size.width() + column];
  }

  public float min() {
    float least = pixels[0];
    for (float pixel : pixels) {
      least = Math.min(least, pixel);
    }
    return least;
  }

  public float max() {
    float greatest = pixels[0];
    for (float pixel : pixels) {
      greatest = Math.max(greatest, pixel);
    }
    return greatest;
  }

  /**
   * 64 bits that tell images apart by size and pixels, as two different CRCs, which hardware has.
   */
  public long fingerprint() {
    // Through a buffer that stays in cache.
    int step = Math.min(pixels.length, 2048);
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * step).order(ByteOrder.LITTLE_ENDIAN);
    FloatBuffer floats = bytes.asFloatBuffer();
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    bytes.putInt(width());
    for (int next = 0, length = 1; length > 0; next += length) {
      high.update(bytes.array(), 0, Float.BYTES * length);
      low.update(bytes.array(), 0, Float.BYTES * length);
      length = Math.min(step, pixels.length - next);
      floats.put(0, pixels, next, length);
    }
    return high.getValue() << 32 | low.getValue();
  }
}
