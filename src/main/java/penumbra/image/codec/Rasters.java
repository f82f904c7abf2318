package penumbra.image.codec;

import com.twelvemonkeys.imageio.color.DiscreteAlphaIndexColorModel;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.util.stream.IntStream;
import penumbra.image.PixelRows;
import penumbra.image.UnreadableImageException;

/** Takes the samples of ImageIO's images as they are, without a copy. */
final class Rasters {
  private Rasters() {}

  static PixelRows rows(BufferedImage image) throws UnreadableImageException {
    if (image.isAlphaPremultiplied()) {
      divideByAlpha(image);
    }
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    if (model.getComponentSize(0) > 16 || model.getTransferType() == DataBuffer.TYPE_SHORT) {
      return SampleRows.of(raster, new Colours.Grey(unstatedWhite(raster)));
    }
    if (model instanceof ComponentColorModel
        && model.getComponentSize(0) == 8
        && image.getSampleModel() instanceof PixelInterleavedSampleModel layout
        && (layout.getPixelStride() == 1 || model.getColorSpace().getType() == ColorSpace.TYPE_RGB)
        && raster.getDataBuffer() instanceof DataBufferByte buffer
        && buffer.getSize()
            == (long) image.getHeight() * image.getWidth() * layout.getPixelStride()) {
      return new ByteRows(
          buffer.getData(), 0, image.getWidth(), layout.getPixelStride(), layout.getBandOffsets());
    }
    return SampleRows.of(raster, colours(model));
  }

  /** Java takes the last band for alpha, so a TIFF's further channels are hidden from it. */
  private static void divideByAlpha(BufferedImage image) {
    ColorModel model = image.getColorModel();
    int[] bands = IntStream.rangeClosed(0, model.getNumColorComponents()).toArray();
    model.coerceData(
        image
            .getRaster()
            .createWritableChild(0, 0, image.getWidth(), image.getHeight(), 0, 0, bands),
        false);
  }

  private static Colours colours(ColorModel model) throws UnreadableImageException {
    if (model instanceof IndexColorModel palette) {
      return Colours.Palette.of(palette, palette.getPixelSize(), palette.getMapSize());
    }
    int bits = model.getComponentSize(0);
    if (model instanceof DiscreteAlphaIndexColorModel) {
      // A TIFF's palette with alpha beside it, which calls itself RGB.
      return Colours.Palette.of(model, bits, 1 << bits);
    }
    int greatest = (1 << bits) - 1;
    return switch (model.getColorSpace().getType()) {
      case ColorSpace.TYPE_GRAY -> new Colours.Grey(greatest);
      case ColorSpace.TYPE_RGB -> new Colours.Rgb(greatest, (1 << model.getComponentSize(1)) - 1);
      case ColorSpace.TYPE_CMYK -> new Colours.Cmyk(greatest);
      default -> throw new UnreadableImageException("its colours are not grey, RGB or CMYK");
    };
  }

  /**
   * Pillow and NumPy save 8- or 16-bit grey values in TIFFs of signed or 32-bit integers. Floats
   * are refused, since the TIFF reader clips them at 1.
   */
  private static int unstatedWhite(Raster raster) throws UnreadableImageException {
    int type = raster.getTransferType();
    boolean known =
        raster.getNumBands() == 1
            && type != DataBuffer.TYPE_FLOAT
            && type != DataBuffer.TYPE_DOUBLE;
    int[] line = new int[raster.getWidth()];
    int white = 255;
    for (int row = 0; row < raster.getHeight(); row++) {
      for (int sample : raster.getSamples(0, row, line.length, 1, 0, line)) {
        if (!known || sample < 0 || sample > 65_535) {
          throw UnreadableImageException.unknownRange();
        }
        white = sample > 255 ? 65_535 : white;
      }
    }
    return white;
  }
}
