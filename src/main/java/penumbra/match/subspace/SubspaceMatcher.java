package penumbra.match.subspace;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import penumbra.linalg.Matrix;
import penumbra.match.Extender;
import penumbra.match.PersonMatcher;
import penumbra.match.Scorer;

/** Matchers that keep one subspace a person, and differ only in how they get its basis. */
public interface SubspaceMatcher extends PersonMatcher {
  /** Orthonormal rows, from one person's unit samples. */
  Matrix basis(Matrix samples, long seed);

  /**
   * What a person's scores are multiplied by: 1, or from 0 to 0.99.
   *
   * @param earlier the gain for photos that came before these, if any did
   */
  default double gain(OptionalDouble earlier, List<Matrix> photos) {
    return 1;
  }

  @Override
  default byte[] enroll(Iterator<Matrix> photos, long seed) {
    return learn(Optional.empty(), photos, seed);
  }

  @Override
  default Optional<Extender> extender(byte[] template) {
    return SubspaceTemplate.read(template)
        .map(earlier -> (count, photos, seed) -> learn(Optional.of(earlier), photos, seed));
  }

  private byte[] learn(Optional<SubspaceTemplate> earlier, Iterator<Matrix> photos, long seed) {
    List<Matrix> all = new ArrayList<>();
    photos.forEachRemaining(all::add);
    double gain = gain(earlier.stream().mapToDouble(SubspaceTemplate::gain).findAny(), all);
    all.forEach(Matrix::normalizeRows);
    earlier.map(SubspaceTemplate::summary).ifPresent(all::add);
    Matrix samples = Matrix.stack(all);
    all.clear();
    return SubspaceTemplate.write(basis(samples, seed), samples, gain);
  }

  @Override
  default Scorer scorer(List<byte[]> templates) {
    return new SubspaceScorer(templates);
  }

  @Override
  default OptionalDouble distance(double score) {
    return OptionalDouble.of(Math.sqrt(Math.max(0, 1 - score)));
  }
}
