package penumbra.image;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
      if (pixel < least) {
        least = pixel;
      }
    }
    return least;
  }

  public float max() {
    float greatest = pixels[0];
    for (float pixel : pixels) {
      if (pixel > greatest) {
        greatest = pixel;
      }
    }
    return greatest;
  }

  /**
   * 64 bits that tell images apart by size and pixels, as two different CRCs, which hardware has.
   */
  public long fingerprint() {
    ByteBuffer bytes =
        ByteBuffer.allocate(Float.BYTES * (pixels.length + 1)).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(width()).asFloatBuffer().put(pixels);
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(bytes.array());
    low.update(bytes.array());
    return high.getValue() << 32 | low.getValue();
  }
}
