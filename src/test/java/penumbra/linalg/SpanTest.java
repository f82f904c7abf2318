package penumbra.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SpanTest {
  @Test
  void eigenvaluesComeLargestFirst() {
    Eigen eigen = Eigen.ofSymmetric(new double[] {2, 1, 1, 2}, 2);
    assertThat(eigen.values()).containsExactly(new double[] {3, 1}, within(1e-12));
    assertThat(eigen.vectors()[0]).isCloseTo(eigen.vectors()[1], within(1e-12));
  }

  @Property(tries = 40, seed = "2")
  void aBasisHasTheRankAndKeepsEveryRow(
      @ForAll @IntRange(min = 8, max = 40) int count,
      @ForAll @IntRange(min = 1, max = 5) int rank) {
    SplittableRandom random = new SplittableRandom(count);
    Matrix rows =
        RandomMatrix.gaussian(count, rank, random).times(RandomMatrix.gaussian(rank, 20, random));
    rows.normalizeRows();
    assertThat(Span.basis(rows, 15).rows()).isEqualTo(rank);
    assertSpans(Span.basis(rows, 15), rows);
    assertSpans(Span.orthonormal(rows), rows);
  }

  @Test
  void nothingSpansNothing() {
    assertThat(Span.basis(new Matrix(3, 5), 2).rows()).isZero();
    assertThat(Span.orthonormal(new Matrix(3, 5)).rows()).isZero();
  }

  @Test
  void invertsAHandWorkedCholeskyFactor() {
    // L has the rows (2), (6, 1) and (-8, 5, 3).
    Matrix inverse = Span.inverseCholesky(new double[] {4, 12, -16, 12, 37, -43, -16, -43, 98}, 3);
    assertThat(inverse.values())
        .containsExactly(
            new float[] {0.5f, 0, 0, -3, 1, 0, 19 / 3f, -5 / 3f, 1 / 3f}, within(1e-5f));
  }

  private static void assertSpans(Matrix basis, Matrix rows) {
    Matrix gram = basis.timesTransposed(basis);
    for (int i = 0; i < gram.values().length; i++) {
      assertThat(gram.values()[i]).isCloseTo(i % (gram.rows() + 1) == 0 ? 1 : 0, within(1e-5f));
    }
    assertThat(rows.timesTransposed(basis).times(basis).values())
        .containsExactly(rows.values(), within(1e-5f));
  }
}
