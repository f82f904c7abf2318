package penumbra.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import org.jspecify.annotations.Nullable;

/** The first image of a file, through ImageIO and TwelveMonkeys' plug-ins. */
final class ImageIoFile implements OpenedImage {
  private static final Map<ImageFormat, ImageReaderSpi> PROVIDERS = providers();

  /** Readers only warn of these, and make up the pixels that they lack. */
  private static final Pattern LOST_PIXELS =
      Pattern.compile("(?i)truncated|premature end|bad huffman|instead of RST|out-of-sequence");

  private final ImageReader reader;
  private final int height;
  private final int width;
  private final int workingBytesPerPixel;
  private @Nullable String loss;

  ImageIoFile(ImageFormat format, byte[] content) throws UnreadableImageException {
    try {
      reader = Objects.requireNonNull(PROVIDERS.get(format)).createReaderInstance();
      reader.addIIOReadWarningListener(
          (source, warning) -> loss = LOST_PIXELS.matcher(warning).find() ? warning : loss);
      reader.setInput(new ByteArrayImageInputStream(content), true, true);
      height = reader.getHeight(0);
      width = reader.getWidth(0);
      workingBytesPerPixel =
          (reader.getImageTypes(0).next().getColorModel().getPixelSize() + 7) / 8;
    } catch (IOException | RuntimeException e) {
      throw damaged(e);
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
  public GreyImage pixels(Size size) throws UnreadableImageException {
    try {
      BufferedImage image = reader.read(0);
      if (loss != null) {
        throw new UnreadableImageException("truncated or damaged: " + loss);
      }
      return Grey.of(image);
    } catch (IOException | RuntimeException e) {
      throw damaged(e);
    }
  }

  @Override
  public void close() {
    reader.dispose();
  }

  private static UnreadableImageException damaged(Exception failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof OutOfMemoryError shortage) {
      // The PNG reader wraps it, but it is no fault of the file's.
      throw shortage;
    }
    return new UnreadableImageException(
        cause instanceof EOFException
            ? "truncated: the file ends before its last pixel"
            : "truncated or damaged: "
                + Objects.requireNonNullElse(cause.getMessage(), "its data make no sense"));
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
    for (ImageFormat format : ImageFormat.values()) {
      if (format != ImageFormat.PNM) {
        providers.put(
            format,
            ImageIO.getImageReadersByFormatName(format.name()).next().getOriginatingProvider());
      }
    }
    return providers;
  }
}
