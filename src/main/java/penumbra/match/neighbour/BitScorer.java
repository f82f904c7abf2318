package penumbra.match.neighbour;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.VectorProbe;

/**
 * Scores for a {@link BitMatcher}, which are exact.
 *
 * <p>The gallery is stored transposed, in tiles that stay in cache: one array holds the same word
 * of many strings. The inner loop then runs over strings, and the JIT turns it into vector
 * population counts where the processor has them, which JDK 17 does for ints but not for longs.
 */
final class BitScorer implements Scorer {
  private static final int TILE = 1024;
  private static final int WORDS_A_PASS = 4;

  private final BitMatcher matcher;
  private final int people;
  private final int bits;
  private final int words;

  /** Tile, word, string. */
  private final int[][][] tiles;

  private final int[] owners;
  private final int[] ones;

  BitScorer(BitMatcher matcher, List<byte[]> templates) {
    this.matcher = matcher;
    people = templates.size();
    bits = view(templates.get(0)).get(1);
    words = Math.floorDiv(words(bits) + WORDS_A_PASS - 1, WORDS_A_PASS) * WORDS_A_PASS;
    int strings = templates.stream().mapToInt(template -> view(template).get(0)).sum();
    owners = new int[strings];
    ones = new int[strings];
    tiles = new int[(strings + TILE - 1) / TILE][][];
    Arrays.setAll(tiles, t -> new int[words][Math.min(TILE, strings - t * TILE)]);
    for (int person = 0, string = 0; person < people; person++) {
      for (IntBuffer in = view(templates.get(person)).position(2); in.hasRemaining(); string++) {
        owners[string] = person;
        for (int w = 0; w < words(bits); w++) {
          int word = in.get();
          tiles[string / TILE][w][string % TILE] = word;
          ones[string] += Integer.bitCount(word);
        }
      }
    }
  }

  static int words(int bits) {
    return (bits + Integer.SIZE - 1) / Integer.SIZE;
  }

  /** Packs a vector, and counts its ones. */
  static int pack(float[] values, int[] words) {
    int bits = values.length;
    int ones = 0;
    for (int w = 0; w < words(bits); w++) {
      int from = w * Integer.SIZE;
      int word = 0;
      for (int bit = Math.min(Integer.SIZE, bits - w * Integer.SIZE) - 1; bit >= 0; bit--) {
        // Above zero, without a branch that random bits would defeat.
        int raw = Float.floatToRawIntBits(values[from + bit]);
        word = (word << 1) | ((-raw & ~raw) >>> 31);
      }
      words[w] = word;
      ones += Integer.bitCount(word);
    }
    return ones;
  }

  @Override
  public int people() {
    return people;
  }

  @Override
  public void scoreAll(List<Probe> probes, float[] scores) {
    int[][] packed = new int[probes.size()][words];
    int[] probeOnes = new int[probes.size()];
    Arrays.setAll(probeOnes, probe -> pack(VectorProbe.values(probes.get(probe)), packed[probe]));
    Arrays.fill(scores, 0, probes.size() * people, Float.NEGATIVE_INFINITY);
    for (int t = 0; t < tiles.length; t++) {
      int[] shared = new int[tiles[t][0].length];
      for (int probe = 0; probe < packed.length; probe++) {
        Arrays.fill(shared, 0);
        for (int w = 0; w < words; w += WORDS_A_PASS) {
          addShared(shared, tiles[t], packed[probe], w);
        }
        keepBest(shared, t * TILE, probeOnes[probe], scores, probe * people);
      }
    }
  }

  private void keepBest(int[] shared, int first, int probeOnes, float[] scores, int from) {
    for (int i = 0; i < shared.length; i++) {
      float score = matcher.similarity(bits, probeOnes, ones[first + i], shared[i]);
      int at = from + owners[first + i];
      if (score > scores[at]) {
        scores[at] = score;
      }
    }
  }

  private static void addShared(int[] shared, int[][] tile, int[] probe, int w) {
    int[] a = tile[w];
    int[] b = tile[w + 1];
    int[] c = tile[w + 2];
    int[] d = tile[w + 3];
    int p = probe[w];
    int q = probe[w + 1];
    int r = probe[w + 2];
    int s = probe[w + 3];
    for (int i = 0; i < shared.length; i++) {
      shared[i] +=
          Integer.bitCount(a[i] & p)
              + Integer.bitCount(b[i] & q)
              + Integer.bitCount(c[i] & r)
              + Integer.bitCount(d[i] & s);
    }
  }

  private static IntBuffer view(byte[] template) {
    return ByteBuffer.wrap(template).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
