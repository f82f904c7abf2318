package penumbra.match;

import java.util.Arrays;
import penumbra.image.Size;

/**
 * The signs of a map at 28 evenly spaced columns, with 1 for negative, from which {@link SignIndex}
 * picks whom to score in full. A word holds 14 columns of one row in its low bits, and of the next
 * row above them. The left half's words come first, from the top down.
 */
final class Signs {
  static final int SHIFTS = 9;
  static final int UNSHIFTED = 4;

  /** For each word, a probe has at each shift its signs and a mask of those that are clear. */
  static final int PROBE_WORDS = 2 * SHIFTS;

  /** The outline's 504 values are taken as if they were a map. */
  static final Signs OF_OUTLINE = new Signs(new Size(18, 28));

  private static final int HALF_ROW = 14;

  /** A value nearer to zero than this has no sign to speak of. */
  private static final float CLEAR = 0.4f;

  private final Size size;
  private final int[] columns = new int[2 * HALF_ROW];

  Signs(Size size) {
    this.size = size;
    Arrays.setAll(columns, i -> i * size.width() / columns.length);
  }

  int words() {
    return size.height() / 2 * 2;
  }

  /** Writes a person's words, from the {@code first} on. */
  void draw(float[] map, PatchTemplate template, int first) {
    int[] signs = signs(map, 0);
    for (int word = 0; word < words(); word++) {
      template.putSigns(first + word, word(signs, word, 0));
    }
  }

  /**
   * Writes a probe's words, shifted by up to a pixel each way.
   *
   * @param scales take the map's values to about ±1, or to less where they are noisy
   */
  void draw(float[] map, float[] scales, PatchProbe probe, int first) {
    float[] doubt = new float[map.length];
    for (int i = 0; i < map.length; i++) {
      doubt[i] = CLEAR - Math.abs(map[i]) * scales[i];
    }
    for (int across = 0; across < 3; across++) {
      int[] signs = signs(map, across - 1);
      int[] clear = signs(doubt, across - 1);
      for (int down = 0; down < 3; down++) {
        for (int word = 0; word < words(); word++) {
          int at = index(first + word, 3 * down + across);
          probe.putSigns(at, word(signs, word, down - 1));
          probe.putSigns(at + 1, word(clear, word, down - 1));
        }
      }
    }
  }

  /** Where a probe keeps the signs that face a person's word; their mask comes next. */
  static int index(int word, int shift) {
    return word * PROBE_WORDS + 2 * shift;
  }

  /** Each row's signs, between two empty rows. */
  private int[] signs(float[] map, int across) {
    int[] signs = new int[size.height() + 2];
    for (int bit = 0; bit < columns.length; bit++) {
      int column = Math.max(0, Math.min(size.width() - 1, columns[bit] + across));
      for (int row = 0; row < size.height(); row++) {
        signs[row + 1] |= Float.floatToRawIntBits(map[row * size.width() + column]) >>> 31 << bit;
      }
    }
    return signs;
  }

  private int word(int[] signs, int word, int down) {
    int pairs = words() / 2;
    int skipped = word < pairs ? 0 : HALF_ROW;
    int row = 1 + 2 * (word < pairs ? word : word - pairs) + down;
    int mask = (1 << HALF_ROW) - 1;
    return (signs[row] >> skipped & mask) | (signs[row + 1] >> skipped & mask) << HALF_ROW;
  }
}
