package penumbra.image.codec;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import org.jspecify.annotations.Nullable;
import penumbra.image.PixelRows;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/** The first image of a file, through ImageIO and TwelveMonkeys' plug-ins. */
final class ImageIoFile implements OpenedImage {
  private static final int WIDEST_TILE = 65_536;
  private static final Map<ImageFormat, ImageReaderSpi> PROVIDERS = providers();

  /** Readers only warn of these, and make up the pixels that they lack. */
  private static final Pattern LOST_PIXELS =
      Pattern.compile("(?i)truncated|premature end|bad huffman|instead of RST|out-of-sequence");

  private final ImageFormat format;
  private final ImageReader reader;
  private final int height;
  private final int width;
  private final int workingBytesPerPixel;
  private @Nullable String loss;

  ImageIoFile(ImageFormat format, byte[] content) throws UnreadableImageException {
    this.format = format;
    try {
      if (format == ImageFormat.WEBP) {
        requireWholeRiff(content);
      }
      byte[] input = withoutColourProfile(format, content);
      reader = Objects.requireNonNull(PROVIDERS.get(format)).createReaderInstance();
      reader.addIIOReadWarningListener(
          (source, warning) -> loss = LOST_PIXELS.matcher(warning).find() ? warning : loss);
      reader.setInput(new ByteArrayImageInputStream(input), true, true);
      height = reader.getHeight(0);
      width = reader.getWidth(0);
      // Unlike the colour model, the samples count a TIFF's extra channels.
      int bits =
          IntStream.of(reader.getImageTypes(0).next().getSampleModel().getSampleSize()).sum();
      workingBytesPerPixel = (bits + 7) / 8;
      if (reader.getTileWidth(0) > Math.max(width, WIDEST_TILE)) {
        throw new IOException("its tiles are far wider than the image");
      }
    } catch (IOException | RuntimeException e) {
      throw UnreadableImageException.damaged(e);
    }
  }

  @Override
  public long height() {
    return height;
  }

  @Override
  public long width() {
    return width;
  }

  @Override
  public int workingBytesPerPixel() {
    return workingBytesPerPixel;
  }

  @Override
  public PixelRows pixels(Size size) throws UnreadableImageException {
    try {
      ImageReadParam settings = reader.getDefaultReadParam();
      if (format == ImageFormat.PNG
          || (format == ImageFormat.TIFF
              && reader.getRawImageType(0).getColorModel().isAlphaPremultiplied())) {
        // The default would reorder a PNG's channels, and forget that a TIFF's are premultiplied.
        settings.setDestinationType(reader.getRawImageType(0));
      }
      BufferedImage image = reader.read(0, settings);
      if (loss != null) {
        throw new UnreadableImageException("truncated or damaged: " + loss);
      }
      return Rasters.rows(image);
    } catch (IOException | RuntimeException e) {
      throw UnreadableImageException.damaged(e);
    }
  }

  @Override
  public void close() {
    reader.dispose();
  }

  /** The lossless WebP reader takes the end of a file for zeros. */
  private static void requireWholeRiff(byte[] content) throws EOFException {
    int length = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).getInt(4);
    if (content.length - 8 < Integer.toUnsignedLong(length)) {
      throw new EOFException();
    }
  }

  /** Two readers would apply an ICC profile, which is slow and makes a face differ from its PNG. */
  private static byte[] withoutColourProfile(ImageFormat format, byte[] content) {
    return switch (format) {
      case JPEG -> withoutApp2(content);
      case WEBP -> withoutProfileFlag(content);
      default -> content;
    };
  }

  /** Only a file that starts with a VP8X chunk has flags. */
  private static byte[] withoutProfileFlag(byte[] webp) {
    byte[] copy = webp.clone();
    if (copy[15] == 'X') {
      copy[20] = (byte) (copy[20] & ~0x20);
    }
    return copy;
  }

  /** Relabelling a profile's APP2 segments as APP15 hides them. */
  private static byte[] withoutApp2(byte[] jpeg) {
    byte[] copy = jpeg.clone();
    ByteBuffer segments = ByteBuffer.wrap(copy);
    for (int at = 2;
        at + 4 <= copy.length && copy[at] == (byte) 0xFF && copy[at + 1] != (byte) 0xDA;
        at += 2 + segments.getChar(at + 2)) {
      if (copy[at + 1] == (byte) 0xE2) {
        copy[at + 1] = (byte) 0xEF;
      }
    }
    return copy;
  }

  /** ImageIO looks for plug-ins once, and on an executor that may be before our jar arrives. */
  private static Map<ImageFormat, ImageReaderSpi> providers() {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(ImageIoFile.class.getClassLoader());
    try {
      ImageIO.scanForPlugins();
    } finally {
      thread.setContextClassLoader(before);
    }
    Map<ImageFormat, ImageReaderSpi> providers = new EnumMap<>(ImageFormat.class);
    for (ImageFormat format : List.of(ImageFormat.PNG, ImageFormat.GIF, ImageFormat.BMP)) {
      providers.put(format, provider(format, "com.sun.imageio."));
    }
    for (ImageFormat format : List.of(ImageFormat.JPEG, ImageFormat.TIFF, ImageFormat.WEBP)) {
      providers.put(format, provider(format, "com.twelvemonkeys."));
    }
    return providers;
  }

  /** Other jars offer readers that give other pixels, and ImageIO's choice varies between runs. */
  private static ImageReaderSpi provider(ImageFormat format, String maker) {
    Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name());
    ImageReader reader = readers.next();
    while (!reader.getClass().getName().startsWith(maker)) {
      reader = readers.next();
    }
    return reader.getOriginatingProvider();
  }
}
