package penumbra.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;

/**
 * Stored samples to grey, by Rec. 601's 0.299 R + 0.587 G + 0.114 B. The arithmetic is exact for a
 * grey colour at any depth. Alpha is ignored. Java's own colour conversion is avoided, since it
 * takes grey samples as linear light and brightens them.
 */
final class Grey {
  private static final float[] LEVELS = new float[256];

  static {
    for (int level = 0; level < LEVELS.length; level++) {
      LEVELS[level] = level;
    }
  }

  private Grey() {}

  static float of(int sample, int greatest) {
    return (float) (sample * 255.0 / greatest);
  }

  static float of(int red, int green, int blue, int greatest) {
    return (float) ((299 * red + 587 * green + 114 * blue) * 255.0 / (1000 * greatest));
  }

  static void ofBytes(byte[] samples, int from, float[] pixels) {
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = LEVELS[samples[from + i] & 0xFF];
    }
  }

  static void ofLevels(int[] levels, int from, float[] pixels, int to) {
    for (int i = from; i < levels.length; i++) {
      pixels[to + i - from] = LEVELS[levels[i] & 0xFF];
    }
  }

  static GreyImage of(BufferedImage image) throws UnreadableImageException {
    GreyImage grey = new GreyImage(new Size(image.getHeight(), image.getWidth()));
    image.coerceData(false);
    ColorModel colours = image.getColorModel();
    if (colours.getComponentSize(0) > 16 || colours.getTransferType() == DataBuffer.TYPE_SHORT) {
      ofUnstatedRange(image.getRaster(), grey.pixels());
    } else if (!ofInterleavedBytes(image, grey.pixels())) {
      byRows(image, grey);
    }
    return grey;
  }

  /** Nearly every photo has this layout. Returns false for any other. */
  private static boolean ofInterleavedBytes(BufferedImage image, float[] pixels) {
    if (!(image.getColorModel() instanceof ComponentColorModel colours
        && colours.getComponentSize(0) == 8
        && image.getSampleModel() instanceof PixelInterleavedSampleModel layout
        && image.getRaster().getDataBuffer() instanceof DataBufferByte buffer
        && buffer.getSize() == (long) pixels.length * layout.getPixelStride())) {
      return false;
    }
    byte[] samples = buffer.getData();
    int stride = layout.getPixelStride();
    if (stride == 1) {
      ofBytes(samples, 0, pixels);
      return true;
    }
    if (colours.getColorSpace().getType() != ColorSpace.TYPE_RGB) {
      return false;
    }
    int[] bands = layout.getBandOffsets();
    for (int i = 0, at = 0; i < pixels.length; i++, at += stride) {
      int red = samples[at + bands[0]] & 0xFF;
      int green = samples[at + bands[1]] & 0xFF;
      int blue = samples[at + bands[2]] & 0xFF;
      pixels[i] = (299 * red + 587 * green + 114 * blue) / 1000f;
    }
    return true;
  }

  /**
   * Pillow and NumPy save 8- or 16-bit grey values in TIFFs of signed or 32-bit integers. Floats
   * are refused, since the TIFF reader clips them at 1.
   */
  private static void ofUnstatedRange(Raster raster, float[] pixels)
      throws UnreadableImageException {
    int type = raster.getTransferType();
    boolean known =
        raster.getNumBands() == 1
            && type != DataBuffer.TYPE_FLOAT
            && type != DataBuffer.TYPE_DOUBLE;
    raster.getSamples(0, 0, raster.getWidth(), raster.getHeight(), 0, pixels);
    int white = 255;
    for (float pixel : pixels) {
      if (!known || pixel < 0 || pixel > 65_535) {
        throw new UnreadableImageException(
            "its samples have no known range; save it with 8 or 16 bits a channel");
      }
      white = pixel > 255 ? 65_535 : white;
    }
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = of((int) pixels[i], white);
    }
  }

  private static void byRows(BufferedImage image, GreyImage grey) throws UnreadableImageException {
    RowRule rule = ruleFor(image.getColorModel());
    Raster raster = image.getRaster();
    int[] samples = new int[grey.width() * raster.getNumBands()];
    float[] line = new float[grey.width()];
    for (int row = 0; row < grey.height(); row++) {
      rule.apply(raster.getPixels(0, row, line.length, 1, samples), raster.getNumBands(), line);
      System.arraycopy(line, 0, grey.pixels(), row * line.length, line.length);
    }
  }

  private interface RowRule {
    void apply(int[] samples, int bands, float[] line);
  }

  private static RowRule ruleFor(ColorModel colours) throws UnreadableImageException {
    if (colours instanceof IndexColorModel palette) {
      return indexed(palette);
    }
    int greatest = (1 << colours.getComponentSize(0)) - 1;
    return switch (colours.getColorSpace().getType()) {
      case ColorSpace.TYPE_GRAY ->
          (samples, bands, line) -> {
            for (int i = 0; i < line.length; i++) {
              line[i] = of(samples[i * bands], greatest);
            }
          };
      case ColorSpace.TYPE_RGB -> rgb(greatest, (1 << colours.getComponentSize(1)) - 1);
      case ColorSpace.TYPE_CMYK ->
          (samples, bands, line) -> {
            for (int i = 0, at = 0; i < line.length; i++, at += bands) {
              float ink = of(samples[at], samples[at + 1], samples[at + 2], greatest);
              line[i] = (255 - ink) * (255 - of(samples[at + 3], greatest)) / 255;
            }
          };
      default -> throw new UnreadableImageException("its colours are not grey, RGB or CMYK");
    };
  }

  /** A 16-bit BMP may give green one bit more than red and blue. */
  private static RowRule rgb(int greatest, int greatestGreen) {
    int other = greatestGreen == greatest ? 1 : greatestGreen;
    int green = greatestGreen == greatest ? 1 : greatest;
    return (samples, bands, line) -> {
      for (int i = 0, at = 0; i < line.length; i++, at += bands) {
        line[i] =
            of(
                samples[at] * other,
                samples[at + 1] * green,
                samples[at + 2] * other,
                greatest * other);
      }
    };
  }

  private static RowRule indexed(IndexColorModel palette) {
    float[] greys = new float[Math.max(256, palette.getMapSize())];
    for (int i = 0; i < palette.getMapSize(); i++) {
      greys[i] = of(palette.getRed(i), palette.getGreen(i), palette.getBlue(i), 255);
    }
    return (samples, bands, line) -> {
      for (int i = 0; i < line.length; i++) {
        line[i] = greys[samples[i * bands]];
      }
    };
  }
}
