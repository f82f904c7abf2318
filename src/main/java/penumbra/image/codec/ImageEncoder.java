package penumbra.image.codec;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import penumbra.image.GreyImage;

/** From pixels to the bytes of an 8-bit grey file. Values are rounded and clamped to 0..255. */
public final class ImageEncoder {
  private ImageEncoder() {}

  public static byte[] png(GreyImage image) {
    BufferedImage grey =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setDataElements(0, 0, image.width(), image.height(), levels(image));
    return encode(grey, "png");
  }

  /** In memory, since ImageIO would pass it through a temporary file. */
  public static byte[] encode(BufferedImage picture, String format) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, format, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static byte[] pgm(GreyImage image) {
    byte[] header =
        ("P5\n" + image.width() + " " + image.height() + "\n255\n")
            .getBytes(StandardCharsets.US_ASCII);
    byte[] levels = levels(image);
    return ByteBuffer.allocate(header.length + levels.length).put(header).put(levels).array();
  }

  private static byte[] levels(GreyImage image) {
    float[] pixels = image.pixels();
    byte[] levels = new byte[pixels.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) Math.max(0, Math.min(255, Math.round(pixels[i])));
    }
    return levels;
  }
}
