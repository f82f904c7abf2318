package penumbra.image.codec;

import com.github.jaiimageio.jpeg2000.impl.J2KImageReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import penumbra.image.PixelRows;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/**
 * JPEG 2000, in a JP2 file or bare. The reader gets only the codestream, and only once its size is
 * checked: it allocates from the header, takes sYCC for RGB, and does not notice a cut file.
 */
final class Jpeg2000File implements OpenedImage {
  private static final int CODESTREAM = 0xFF4FFF51;
  private static final int TILE_START = 0xFF90000A;
  private static final char END = 0xFFD9;
  private static final int MOST_TILES = 65_535;
  private static final int SYCC = 18;

  /** From the codestream's start, so that its SIZ segment has the offsets of ISO 15444-1, A.5.1. */
  private final ByteBuffer stream;

  private int colourSpace;

  Jpeg2000File(byte[] content) throws UnreadableImageException {
    try {
      stream = codestream(content);
    } catch (IndexOutOfBoundsException e) {
      throw UnreadableImageException.truncated();
    }
    int at = stream.limit() - 2;
    while (at > 48 && stream.getChar(at) != END && stream.getInt(at - 2) != TILE_START) {
      at--;
    }
    if (at <= 48 || stream.getChar(at) != END) {
      throw UnreadableImageException.truncated();
    }
  }

  @Override
  public long height() {
    return (long) stream.getInt(12) - stream.getInt(20);
  }

  @Override
  public long width() {
    return (long) stream.getInt(8) - stream.getInt(16);
  }

  @Override
  public int workingBytesPerPixel() {
    // The inverse wavelet transform holds four bytes a sample, beside the result's two.
    return 6 * Math.min(4, stream.getChar(40));
  }

  @Override
  public PixelRows pixels(Size size) throws UnreadableImageException {
    int components = stream.getChar(40);
    int depth = (stream.get(42) & 0xFF) + 1;
    long tiles = tiles(size.width(), stream.getInt(24)) * tiles(size.height(), stream.getInt(28));
    if (components > 4 || tiles > MOST_TILES) {
      throw new UnreadableImageException("damaged: its header has too many channels or tiles");
    }
    if (depth > 16) {
      throw UnreadableImageException.unknownRange();
    }
    // Only chroma is ever subsampled, and the luma beside it is the grey that we want.
    boolean rgb =
        components >= 3 && colourSpace != SYCC && stream.getChar(43) == stream.getChar(46);
    int greatest = (1 << depth) - 1;
    ImageReader reader = new J2KImageReader(null);
    try {
      reader.setInput(
          new ByteArrayImageInputStream(stream.array(), stream.arrayOffset(), stream.limit()),
          true,
          true);
      ImageReadParam settings = reader.getDefaultReadParam();
      settings.setSourceBands(rgb ? new int[] {0, 1, 2} : new int[] {0});
      Raster raster = reader.readRaster(0, settings);
      // An image that starts away from its grid's origin comes with a margin.
      return SampleRows.of(
          raster.createChild(
              raster.getWidth() - size.width(),
              raster.getHeight() - size.height(),
              size.width(),
              size.height(),
              0,
              0,
              null),
          rgb ? new Colours.Rgb(greatest, greatest) : new Colours.Grey(greatest));
    } catch (VirtualMachineError | LinkageError e) {
      throw e;
    } catch (IOException | RuntimeException | Error e) {
      // The reader throws plain Errors at bad data.
      throw UnreadableImageException.damaged(e);
    } finally {
      reader.dispose();
    }
  }

  private static long tiles(int length, int tile) {
    return (length - 1L) / Math.max(1, tile) + 1;
  }

  /** Walks the boxes of a JP2 file, and those within its header box. */
  private ByteBuffer codestream(byte[] content) throws UnreadableImageException {
    ByteBuffer file = ByteBuffer.wrap(content);
    int at = 0;
    while (file.getInt(at) != CODESTREAM) {
      int length = file.getInt(at);
      int body = at + (length == 1 ? 16 : 8);
      String type = new String(content, at + 4, 4, StandardCharsets.ISO_8859_1);
      if (type.equals("colr") && file.get(body) == 1) {
        colourSpace = file.getInt(body + 3);
      }
      if (type.equals("pclr") || (colourSpace != 0 && (colourSpace < 16 || colourSpace > 21))) {
        throw new UnreadableImageException(
            "its JPEG 2000 colours are not grey, RGB or sYCC; save it as PNG");
      }
      at = type.equals("jp2h") || type.equals("jp2c") ? body : at + Math.max(8, length);
    }
    return file.slice(at, file.limit() - at);
  }
}
