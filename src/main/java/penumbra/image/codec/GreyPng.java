package penumbra.image.codec;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import penumbra.image.PixelRows;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/**
 * The PNGs that face sets come in: 8-bit grey, not interlaced. ImageIO takes about 1.7 times as
 * long over these, which is a tenth of a whole run.
 */
final class GreyPng implements OpenedImage {
  private static final int IHDR = 0x49484452;
  private static final int IDAT = 0x49444154;
  private static final int FIRST_CHUNK_AFTER_HEADER = 33;
  private static final int CHUNK_FRAME = 12;

  private final ByteBuffer file;

  GreyPng(byte[] content) {
    file = ByteBuffer.wrap(content);
  }

  static boolean accepts(byte[] png) {
    return png.length > FIRST_CHUNK_AFTER_HEADER
        && ByteBuffer.wrap(png).getInt(12) == IHDR
        && png[24] == 8
        && png[25] == 0
        && png[28] == 0;
  }

  @Override
  public long height() {
    return file.getInt(20);
  }

  @Override
  public long width() {
    return file.getInt(16);
  }

  @Override
  public int workingBytesPerPixel() {
    return 1;
  }

  @Override
  public PixelRows pixels(Size size) throws UnreadableImageException {
    int width = size.width();
    byte[] rows = inflate(size.height() * (width + 1));
    // A black pixel starts each line, where the row has its filter's type.
    int[] above = new int[width + 1];
    int[] line = new int[width + 1];
    for (int row = 0; row < size.height(); row++) {
      unfilter(rows, row * (width + 1), above, line);
      // The levels take the place of filtered bytes that are no longer needed.
      for (int column = 0; column < width; column++) {
        rows[row * width + column] = (byte) line[column + 1];
      }
      int[] done = line;
      line = above;
      above = done;
    }
    return new ByteRows(rows, 0, width, 1, new int[] {0});
  }

  private byte[] inflate(int length) throws UnreadableImageException {
    // The spare byte lets the stream run on to its checksum.
    byte[] rows = new byte[length + 1];
    int filled = 0;
    Inflater stream = new Inflater();
    try {
      for (long at = FIRST_CHUNK_AFTER_HEADER; at + CHUNK_FRAME <= file.limit(); ) {
        long chunk = Integer.toUnsignedLong(file.getInt((int) at));
        if (file.getInt((int) at + 4) == IDAT && at + 8 + chunk <= file.limit()) {
          stream.setInput(file.array(), (int) at + 8, (int) chunk);
          filled += stream.inflate(rows, filled, rows.length - filled);
        }
        at += chunk + CHUNK_FRAME;
      }
    } catch (DataFormatException e) {
      throw new UnreadableImageException("damaged: " + e.getMessage());
    } finally {
      stream.end();
    }
    if (filled < length) {
      throw UnreadableImageException.truncated();
    }
    return rows;
  }

  /** The five filters of the PNG specification, for the row whose type is at {@code start}. */
  private static void unfilter(byte[] rows, int start, int[] above, int[] line)
      throws UnreadableImageException {
    int left = 0;
    switch (rows[start]) {
      case 0 -> {
        for (int i = 1; i < line.length; i++) {
          line[i] = rows[start + i] & 0xFF;
        }
      }
      case 1 -> {
        for (int i = 1; i < line.length; i++) {
          left = (rows[start + i] + left) & 0xFF;
          line[i] = left;
        }
      }
      case 2 -> {
        for (int i = 1; i < line.length; i++) {
          line[i] = (rows[start + i] + above[i]) & 0xFF;
        }
      }
      case 3 -> {
        for (int i = 1; i < line.length; i++) {
          left = (rows[start + i] + ((left + above[i]) >> 1)) & 0xFF;
          line[i] = left;
        }
      }
      case 4 -> {
        for (int i = 1; i < line.length; i++) {
          left = (rows[start + i] + paeth(left, above[i], above[i - 1])) & 0xFF;
          line[i] = left;
        }
      }
      default -> throw new UnreadableImageException("damaged: a row has an unknown filter");
    }
  }

  /** The neighbour nearest to left + up - corner. Masks choose it, since branches mispredict. */
  private static int paeth(int left, int up, int corner) {
    int fromLeft = Math.abs(up - corner);
    int fromUp = Math.abs(left - corner);
    int fromCorner = Math.abs(left + (up - 2 * corner));
    int other = up ^ ((up ^ corner) & ((fromCorner - fromUp) >> 31));
    return left ^ ((left ^ other) & (((fromUp - fromLeft) | (fromCorner - fromLeft)) >> 31));
  }
}
