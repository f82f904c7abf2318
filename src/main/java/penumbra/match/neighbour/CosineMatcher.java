package penumbra.match.neighbour;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import penumbra.linalg.Matrix;
import penumbra.match.Extender;
import penumbra.match.GalleryRows;
import penumbra.match.PersonMatcher;
import penumbra.match.Scorer;

/**
 * Nearest neighbour: the greatest cosine between the probe and any of a person's vectors, which is
 * the least Euclidean distance once all have unit length.
 */
public record CosineMatcher() implements PersonMatcher {
  @Override
  public byte[] enroll(Iterator<Matrix> photos, long seed) {
    return GalleryRows.unitTemplate(photos);
  }

  @Override
  public Optional<Extender> extender(byte[] template) {
    return Optional.of(GalleryRows.appending(this, template));
  }

  @Override
  public Scorer scorer(List<byte[]> templates) {
    return new CosineScorer(templates);
  }

  @Override
  public OptionalDouble distance(double score) {
    return OptionalDouble.of(Math.sqrt(Math.max(0, 2 - 2 * score)));
  }
}
