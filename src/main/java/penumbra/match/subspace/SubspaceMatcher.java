package penumbra.match.subspace;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.MatrixBytes;
import penumbra.match.PersonMatcher;
import penumbra.match.Scorer;

/** Matchers that keep one subspace a person, and differ only in how they get its basis. */
public interface SubspaceMatcher extends PersonMatcher {
  /** Orthonormal rows, from one person's unit samples. */
  Matrix basis(Matrix samples, long seed);

  /** What a person's scores are multiplied by: 1, or from 0 to 0.99. */
  default double gain(List<Matrix> photos) {
    return 1;
  }

  @Override
  default byte[] enroll(Iterator<Matrix> photos, long seed) {
    List<Matrix> all = new ArrayList<>();
    photos.forEachRemaining(all::add);
    float scale = (float) Math.sqrt(gain(all));
    Matrix samples = Matrix.stack(all);
    all.clear();
    samples.normalizeRows();
    Matrix basis = basis(samples, seed);
    Vectors.scale(basis.values(), scale);
    return MatrixBytes.write(basis);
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
