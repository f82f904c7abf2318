package penumbra.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** From an 8-bit grey image file's bytes to its pixels. */
public final class ImageDecoder {
  private ImageDecoder() {}

  public static GreyImage decode(byte[] content) throws UnreadableImageException {
    try {
      BufferedImage image =
          ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(content)));
      if (image == null) {
        throw new UnreadableImageException("not an image");
      }
      GreyImage grey = new GreyImage(new Size(image.getHeight(), image.getWidth()));
      image.getRaster().getSamples(0, 0, grey.width(), grey.height(), 0, grey.pixels());
      return grey;
    } catch (IOException e) {
      throw new UnreadableImageException("damaged: " + e.getMessage());
    }
  }
}
