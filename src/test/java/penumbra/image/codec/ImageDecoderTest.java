package penumbra.image.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.RgbImage;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/** The fixtures are one ramp, as {@code images/make.py} had Pillow save it. */
class ImageDecoderTest {
  private static final Size SIZE = new Size(16, 24);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grey.pgm",
        "grey.png",
        "grey.gif",
        "grey.bmp",
        "grey.tif",
        "grey.webp",
        "grey-16.pgm",
        "grey-16.png",
        "grey-16.tif",
        "grey-32.tif",
        "grey-lzw.tif",
        "grey-palette.png",
        "grey-palette.gif",
        "grey-palette.bmp",
        "grey-palette.tif",
        "grey-rgba.png",
        "grey-alpha.png",
        "grey.jp2",
        "grey.j2k",
        "grey-16.jp2",
        "grey-tiled.jp2",
        "grey-offset.jp2",
        "grey-rgba.jp2",
        "grey-alpha.jp2",
        "grey-sycc.jp2",
        "grey.png.gz",
        "turned-6.png",
        "turned-6.tif",
        "turned-6.webp"
      })
  void everyLosslessFormatGivesTheSameGreyValues(String name) throws Exception {
    assertRamp(name, level -> level, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "colour.ppm",
        "colour.png",
        "colour.bmp",
        "colour.tif",
        "colour.webp",
        "colour.jp2",
        "colour.j2k",
        "colour.ppm.bz2",
        "colour-palette.png",
        "colour-cmyk.tif",
        "colour-profile.png",
        "colour-profile.tif",
        "colour-profile.webp",
        "colour-turned-6.png"
      })
  void colourIsKeptAndBecomesRec601Luma(String name) throws Exception {
    assertRamp(name, level -> 0.299 * level + 0.587 * (255 - level) + 0.114 * (level >> 1), 1e-4f);
    RgbImage image = ImageDecoder.decode(name, fixture(name), Photo::rgb).orElseThrow();
    byte[] expected = new byte[3 * SIZE.area()];
    for (int i = 0; i < SIZE.area(); i++) {
      expected[3 * i] = (byte) level(i);
      expected[3 * i + 1] = (byte) (255 - level(i));
      expected[3 * i + 2] = (byte) (level(i) / 2);
    }
    assertThat(image.size()).isEqualTo(SIZE);
    assertThat(image.pixels()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grey.pgm", "grey.png", "grey-16.tif", "lossy.jpg", "grey.jp2"})
  void aGreyFileHasNoColour(String name) throws Exception {
    assertThat(ImageDecoder.decode(name, fixture(name), Photo::rgb)).isEmpty();
  }

  @Test
  void lossyWebpIsWhatLibwebpMakesOfIt() throws Exception {
    GreyImage ours = Pictures.decode(fixture("waves.webp"));
    GreyImage theirs = Pictures.decode(fixture("waves-by-libwebp.png"));
    for (int row = 0; row < ours.height(); row++) {
      for (int column = 0; column < ours.width(); column++) {
        // The reader copies a block out before the next one's filter smooths its last three pixels.
        boolean seam = row % 16 > 12 || column % 16 > 12;
        assertThat(ours.get(row, column))
            .isCloseTo(theirs.get(row, column), within(seam ? 6f : 1.5f));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.jpg, ????ftypheic????mif1heic, HEIC",
    "a, ????ftypmif1????mif1avif, AVIF",
    "a.HEIF, anything, HEIC",
    "a.jxl.gz, anything, JPEG XL",
    "a, FUJIFILMCCD-RAW, raw format"
  })
  void aFormatThatCannotBeReadFailsByName(String name, String start, String format) {
    assertThatThrownBy(() -> ImageDecoder.decode(name, start.getBytes(ISO_8859_1), Photo::size))
        .isInstanceOf(UnreadableImageException.class)
        .hasMessageContainingAll(format, "convert it");
  }

  @Test
  void contentOutranksTheNameExceptThatARawFileIsNotItsThumbnail() throws Exception {
    assertThat(ImageDecoder.decode("a.heic", fixture("lossy.jpg"), Photo::size)).isEqualTo(SIZE);
    assertThatThrownBy(() -> ImageDecoder.decode("a.NEF", fixture("grey.tif"), Photo::size))
        .hasMessageContaining("raw format");
  }

  @ParameterizedTest
  @CsvSource({"a/00001_fa.ppm.bz2, a/00001_fa", "A.B.JP2, A.B", "notes.txt.gz, notes.txt.gz"})
  void aCompressedImageLosesBothExtensions(String name, String stem) {
    assertThat(ImageFormat.withoutExtension(name)).isEqualTo(stem);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"lossy.jpg", "lossy-progressive.jpg", "lossy-cmyk.jpg", "lossy.webp", "lossy.jp2"})
  void lossyFormatsAreNeitherBrightenedNorInverted(String name) throws Exception {
    assertRamp(name, level -> level, 3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void everyExifOrientationComesOutUpright(int tag) throws Exception {
    assertRamp("turned-" + tag + ".jpg", level -> level, 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "P5 2 1 255 \n ",
        "P5\n# made by hand\n2 #wide\n1\n255\n\n ",
        "P5\r\n2 1\r\n255\r\n\n ",
        "P5\n2 1\n255\n\n \n",
        "P2\n2 1\n255\n10 # dark\n32",
        "P2 2 1 510 20 64\n",
        "P3 2 1 255 10 10 10 32 32 32",
        "P5 2 1 1020\n\0\50\0\200",
        "P6 2 1 255\n\n\n\n   "
      })
  void netpbmTakesCommentsAnyMaxvalAndPixelsThatLookLikeSpace(String file) throws Exception {
    assertThat(Pictures.decode(file.getBytes(ISO_8859_1)).pixels()).containsExactly(10, 32);
  }

  @Test
  void aSmallMaxvalIsScaledWithoutRounding() throws Exception {
    assertThat(Pictures.decode("P2 3 1 2 0 1 2".getBytes(ISO_8859_1)).pixels())
        .containsExactly(0, 127.5f, 255);
    assertThat(Pictures.decode("P5 2 1 1 \0\1".getBytes(ISO_8859_1)).pixels())
        .containsExactly(0, 255);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grey.pgm",
        "grey.png",
        "grey.gif",
        "grey.bmp",
        "grey.tif",
        "grey.webp",
        "lossy.jpg",
        "lossy-progressive.jpg",
        "grey.jp2",
        "grey.j2k",
        "grey-tiled.jp2",
        "colour.ppm.bz2",
        "grey.png.gz",
        "lossy.webp"
      })
  void aFileCutAnywhereFailsOrLosesNoPixel(String name) throws Exception {
    byte[] whole = fixture(name);
    float[] pixels = Pictures.decode(whole).pixels();
    for (int length = 1; length < whole.length; length += 3) {
      try {
        assertThat(Pictures.decode(Arrays.copyOf(whole, length)).pixels())
            .as("%d bytes", length)
            .isEqualTo(pixels);
      } catch (UnreadableImageException e) {
        assertThat(e).hasMessageMatching("(?s)(truncated|damaged|not a PGM).*");
      }
    }
  }

  @Test
  void aFileThatIsNoUsableImageSaysWhy() throws Exception {
    assertRefused(new byte[0], "empty");
    assertRefused("<html>Not found</html>".getBytes(ISO_8859_1), "not a PGM");
    assertRefused("P2 2 1 9 5 10".getBytes(ISO_8859_1), "above its maxval");
    assertRefused("P5 0 0 255 ".getBytes(ISO_8859_1), "no pixels");
    assertRefused(fixture("float.tif"), "8 or 16 bits");
  }

  @Test
  void encodingRoundsAndClamps() throws Exception {
    GreyImage image = new GreyImage(new Size(2, 2), new float[] {-4, 99.4f, 99.6f, 300});
    assertThat(Pictures.decode(ImageEncoder.png(image)).pixels()).containsExactly(0, 99, 100, 255);
    assertThat(Pictures.decode(ImageEncoder.pgm(image)).pixels()).containsExactly(0, 99, 100, 255);
  }

  static byte[] fixture(String name) throws IOException {
    try (InputStream in = ImageDecoderTest.class.getResourceAsStream("/images/" + name)) {
      return in.readAllBytes();
    }
  }

  private static int level(int pixel) {
    return 10 + 9 * (pixel / SIZE.width()) + 4 * (pixel % SIZE.width());
  }

  private static void assertRefused(byte[] content, String reason) {
    assertThatThrownBy(() -> Pictures.decode(content))
        .isInstanceOf(UnreadableImageException.class)
        .hasMessageContaining(reason);
  }

  private static void assertRamp(String name, IntToDoubleFunction grey, float tolerance)
      throws Exception {
    float[] expected = new float[SIZE.area()];
    for (int i = 0; i < expected.length; i++) {
      expected[i] = (float) grey.applyAsDouble(level(i));
    }
    GreyImage image = Pictures.decode(fixture(name));
    assertThat(image.size()).isEqualTo(SIZE);
    assertThat(image.pixels()).containsExactly(expected, within(tolerance));
  }
}
