package penumbra.match.neighbour;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import penumbra.linalg.Matrix;
import penumbra.match.Extender;
import penumbra.match.GalleryRows;
import penumbra.match.MatrixBytes;
import penumbra.match.PersonMatcher;
import penumbra.match.Scorer;

/**
 * Nearest neighbour under a distance of 0 to 1 that is a sum of one term an element. The score is 1
 * less the least distance to any of a person's vectors.
 */
public interface TermMatcher extends PersonMatcher {
  /** Brings a vector, in place, to the form that {@link #terms} expects. */
  void prepare(float[] vector);

  /** Writes each element's share of the distance between two prepared vectors. */
  void terms(float[] a, float[] b, float[] terms);

  @Override
  default byte[] enroll(Iterator<Matrix> photos, long seed) {
    return MatrixBytes.write(GalleryRows.gather(photos));
  }

  @Override
  default Optional<Extender> extender(byte[] template) {
    return Optional.of(GalleryRows.appending(this, template));
  }

  @Override
  default Scorer scorer(List<byte[]> templates) {
    return new TermScorer(this, templates);
  }

  @Override
  default OptionalDouble distance(double score) {
    return OptionalDouble.of(Math.max(0, 1 - score));
  }
}
