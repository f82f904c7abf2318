package penumbra.match;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import penumbra.linalg.Matrix;

/** Matchers that keep one subspace a person, and differ only in how they get its basis. */
public interface SubspaceMatcher extends PersonMatcher {
  /** Orthonormal rows, from one person's unit samples. */
  Matrix basis(Matrix samples, long seed);

  @Override
  default byte[] enroll(Iterator<Matrix> photos, long seed) {
    List<Matrix> all = new ArrayList<>();
    photos.forEachRemaining(all::add);
    Matrix samples = Matrix.stack(all);
    all.clear();
    samples.normalizeRows();
    return MatrixBytes.write(basis(samples, seed));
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
