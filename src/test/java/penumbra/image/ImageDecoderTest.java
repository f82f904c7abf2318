package penumbra.image;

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
import org.junit.jupiter.params.provider.ValueSource;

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
        "turned-6.png",
        "turned-6.tif",
        "turned-6.webp"
      })
  void everyLosslessFormatGivesTheSameGreyValues(String name) throws Exception {
    assertRamp(name, level -> level, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"colour.ppm", "colour.png", "colour.bmp", "colour.tif", "colour.webp"})
  void colourBecomesRec601Luma(String name) throws Exception {
    assertRamp(name, level -> 0.299 * level + 0.587 * (255 - level) + 0.114 * (level >> 1), 1e-4f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lossy.jpg", "lossy-progressive.jpg", "lossy-cmyk.jpg", "lossy.webp"})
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
    assertThat(ImageDecoder.decode(file.getBytes(ISO_8859_1)).pixels()).containsExactly(10, 32);
  }

  @Test
  void aSmallMaxvalIsScaledWithoutRounding() throws Exception {
    assertThat(ImageDecoder.decode("P2 3 1 2 0 1 2".getBytes(ISO_8859_1)).pixels())
        .containsExactly(0, 127.5f, 255);
    assertThat(ImageDecoder.decode("P5 2 1 1 \0\1".getBytes(ISO_8859_1)).pixels())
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
        "lossy.webp"
      })
  void aFileCutAnywhereFailsOrLosesNoPixel(String name) throws Exception {
    byte[] whole = fixture(name);
    float[] pixels = ImageDecoder.decode(whole).pixels();
    for (int length = 1; length < whole.length; length += 3) {
      try {
        assertThat(ImageDecoder.decode(Arrays.copyOf(whole, length)).pixels())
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
    assertThat(ImageDecoder.decode(ImageEncoder.png(image)).pixels())
        .containsExactly(0, 99, 100, 255);
    assertThat(ImageDecoder.decode(ImageEncoder.pgm(image)).pixels())
        .containsExactly(0, 99, 100, 255);
  }

  static byte[] fixture(String name) throws IOException {
    try (InputStream in = ImageDecoderTest.class.getResourceAsStream("/images/" + name)) {
      return in.readAllBytes();
    }
  }

  private static void assertRefused(byte[] content, String reason) {
    assertThatThrownBy(() -> ImageDecoder.decode(content))
        .isInstanceOf(UnreadableImageException.class)
        .hasMessageContaining(reason);
  }

  private static void assertRamp(String name, IntToDoubleFunction grey, float tolerance)
      throws Exception {
    float[] expected = new float[SIZE.area()];
    for (int i = 0; i < expected.length; i++) {
      expected[i] =
          (float) grey.applyAsDouble(10 + 9 * (i / SIZE.width()) + 4 * (i % SIZE.width()));
    }
    GreyImage image = ImageDecoder.decode(fixture(name));
    assertThat(image.size()).isEqualTo(SIZE);
    assertThat(image.pixels()).containsExactly(expected, within(tolerance));
  }
}
