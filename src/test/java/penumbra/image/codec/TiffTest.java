package penumbra.image.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import penumbra.image.Photo;

class TiffTest {
  private static final int PALETTE = 3;
  private static final int PREMULTIPLIED = 1;
  private static final int STRAIGHT = 2;

  @ParameterizedTest
  @CsvSource({"1, 2, 8", "1, 2, 16", "2, 4, 8", "2, 4, 16", "2, 5, 8"})
  void premultipliedAlphaIsDividedOut(int photometric, int bands, int bits) throws Exception {
    // Grey 100 at an opacity of a fifth. A byte twice over is the same level in 16 bits.
    int alpha = photometric == 1 ? 1 : 3;
    byte[] samples = new byte[bands * bits / 8];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) (i * 8 / bits == alpha ? 51 : 20);
    }
    byte[] file = tiff(photometric, bands, bits, PREMULTIPLIED, new int[0], samples);

    assertThat(Pictures.decode(file).pixels()).containsExactly(100);
  }

  @Test
  void aPaletteWithAlphaGivesThePalettesColours() throws Exception {
    int[] palette = new int[3 * 256];
    palette[1] = 65_535;
    palette[256 + 2] = 65_535;
    byte[] file = tiff(PALETTE, 2, 8, STRAIGHT, palette, new byte[] {1, 100, 2, 50});

    assertThat(Pictures.decode(file).pixels()).containsExactly(76.245f, 149.685f);
    assertThat(ImageDecoder.decode("a.tif", file, Photo::rgb).orElseThrow().pixels())
        .containsExactly(255, 0, 0, 0, 255, 0);
  }

  /** One row of pixels, each with its alpha. The tags are those of TIFF 6.0. */
  private static byte[] tiff(
      int photometric, int bands, int bits, int alpha, int[] palette, byte[] samples) {
    int paletteAt = 8 + samples.length;
    int directoryAt = paletteAt + 2 * palette.length;
    Map<Integer, int[]> tags = new TreeMap<>();
    tags.put(256, new int[] {samples.length * 8 / bits / bands}); // ImageWidth
    tags.put(257, new int[] {1}); // ImageLength
    tags.put(258, new int[] {bits}); // BitsPerSample
    tags.put(262, new int[] {photometric}); // PhotometricInterpretation
    tags.put(273, new int[] {8}); // StripOffsets
    tags.put(277, new int[] {bands}); // SamplesPerPixel
    tags.put(279, new int[] {samples.length}); // StripByteCounts
    if (photometric == PALETTE) {
      tags.put(320, palette); // ColorMap
    }
    tags.put(338, bands == 5 ? new int[] {alpha, 0} : new int[] {alpha}); // ExtraSamples

    ByteBuffer file = ByteBuffer.allocate(directoryAt + 6 + 12 * tags.size());
    file.putInt(0x4D4D002A).putInt(directoryAt).put(samples);
    for (int level : palette) {
      file.putChar((char) level);
    }
    file.putChar((char) tags.size());
    tags.forEach((tag, values) -> {
      int inPlace = values[0] << 16 | (values.length == 2 ? values[1] : 0);
      file.putChar((char) tag.intValue()).putChar((char) 3).putInt(values.length);
      file.putInt(values.length > 2 ? paletteAt : inPlace);
    });
    return file.array();
  }
}
