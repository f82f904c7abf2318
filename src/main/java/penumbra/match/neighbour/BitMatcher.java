package penumbra.match.neighbour;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import penumbra.linalg.Matrix;
import penumbra.match.Extender;
import penumbra.match.GalleryRows;
import penumbra.match.PersonMatcher;
import penumbra.match.Scorer;

/**
 * Nearest neighbour among bit strings, where a value above zero is a 1.
 *
 * <p>A template is the number of strings and the bits in each, then every string as 32-bit words,
 * lowest bit first and padded with zeros; all little-endian.
 */
public interface BitMatcher extends PersonMatcher {
  /**
   * The similarity of two strings of {@code bits} bits, from how many ones each has and both do.
   */
  float similarity(int bits, int ones, int otherOnes, int shared);

  @Override
  default byte[] enroll(Iterator<Matrix> photos, long seed) {
    Matrix vectors = GalleryRows.gather(photos);
    int[] words = new int[BitScorer.words(vectors.columns())];
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * (2 + vectors.rows() * words.length))
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(vectors.rows()).putInt(vectors.columns());
    for (int row = 0; row < vectors.rows(); row++) {
      BitScorer.pack(vectors.row(row), words);
      for (int word : words) {
        bytes.putInt(word);
      }
    }
    return bytes.array();
  }

  @Override
  default Optional<Extender> extender(byte[] template) {
    return Optional.of((earlierPhotos, photos, seed) -> joined(template, enroll(photos, seed)));
  }

  @Override
  default Scorer scorer(List<byte[]> templates) {
    return new BitScorer(this, templates);
  }

  private static byte[] joined(byte[] first, byte[] second) {
    int header = 2 * Integer.BYTES;
    ByteBuffer bytes =
        ByteBuffer.allocate(first.length + second.length - header).order(ByteOrder.LITTLE_ENDIAN);
    int added = ByteBuffer.wrap(second).order(ByteOrder.LITTLE_ENDIAN).getInt();
    bytes.put(first).put(second, header, second.length - header);
    return bytes.putInt(0, bytes.getInt(0) + added).array();
  }
}
