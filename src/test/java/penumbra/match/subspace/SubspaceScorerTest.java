package penumbra.match.subspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static penumbra.match.VectorProbes.probe;
import static penumbra.match.VectorProbes.probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.linalg.Matrix;
import penumbra.linalg.RandomMatrix;
import penumbra.linalg.Span;
import penumbra.linalg.Vectors;
import penumbra.match.MatrixBytes;
import penumbra.match.Scorer;
import penumbra.match.Shortlist;

class SubspaceScorerTest {
  private static final int SIZE = 320;

  private final SplittableRandom random = new SplittableRandom(4);

  /** Unit rows whose coordinates fade at this rate, as a face's spectrum does. */
  private Matrix fading(int rows, double rate) {
    Matrix matrix = RandomMatrix.gaussian(rows, SIZE, random);
    for (int i = 0; i < matrix.values().length; i++) {
      matrix.values()[i] *= (float) Math.pow(1 + i % SIZE, -rate);
    }
    matrix.normalizeRows();
    return matrix;
  }

  /** Of ranks 0 to 6, with runs of twins, and some shrunk as a fair matcher does. */
  private List<Matrix> bases(double rate) {
    List<Matrix> bases = new ArrayList<>();
    for (int person = 0; person < 700; person++) {
      bases.add(
          person % 100 > 85 ? bases.get(person - 1) : Span.orthonormal(fading(person % 7, rate)));
      if (person % 100 < 5) {
        float[] values = bases.get(person).values();
        Vectors.addScaled(values, values, -0.04f);
      }
    }
    return bases;
  }

  private static double plainScore(Matrix basis, float[] probe) {
    return IntStream.range(0, basis.rows())
        .mapToDouble(row -> Math.pow(Vectors.dot(basis.row(row), 0, probe, 0, probe.length), 2))
        .sum();
  }

  @Test
  void scoresTheShareOfEnergyThatIsKept() {
    Scorer scorer =
        new SubspaceScorer(
            List.of(
                MatrixBytes.write(new Matrix(1, 3, new float[] {1, 0, 0})),
                MatrixBytes.write(new Matrix(2, 3, new float[] {0, 1, 0, 0, 0, 1}))));
    float[] scores = new float[4];
    scorer.scoreAll(List.of(probe(3, 4, 0), probe(0, 0, 0)), scores);
    assertThat(scores).containsExactly(new float[] {0.36f, 0.64f, 0, 0}, within(1e-6f));
    assertThat(scorer.rescore(probe(3, 4, 0), 1, 0)).isCloseTo(0.64, within(1e-6));
    assertThat(scorer.rescore(probe(0, 5, 12), 1, 0)).isCloseTo(1, within(1e-12));
    assertThat(scorer.rescore(probe(0, 0, 0), 1, 0)).isZero();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.7, 2})
  void aSketchNeverBoundsAScoreFromBelow(double rate) {
    List<Matrix> bases = bases(rate);
    Matrix probes =
        Matrix.stack(List.of(fading(4, 0), fading(4, rate), bases.get(6), bases.get(69)));
    List<Sketch> sketches = Sketch.of(Subspaces.of(bases.size(), bases::get));
    assertThat(sketches).hasSize(2);
    for (Sketch sketch : sketches) {
      Matrix seen = probes.timesTransposed(sketch.axes());
      for (int probe = 0; probe < probes.rows(); probe++) {
        float[] inside = seen.row(probe);
        double unseen = 1 - Vectors.dot(inside, 0, inside, 0, inside.length);
        for (int person = 0; person < bases.size(); person++) {
          assertThat(
                  plainScore(sketch.rows().basis(person), inside)
                      + sketch.tailGain()[person] * unseen)
              .isGreaterThan(plainScore(bases.get(person), probes.row(probe)) - 1e-5);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.7, 2})
  void prunedSearchKeepsEverybodyWhomAPlainLoopRanksInTheTop(double rate) {
    List<Matrix> bases = bases(rate);
    Matrix probes =
        Matrix.stack(
            List.of(fading(400, rate), fading(100, 0), bases.get(90), new Matrix(1, SIZE)));
    Scorer scorer = new SubspaceScorer(bases.stream().map(MatrixBytes::write).toList());
    Shortlist[] shortlists = new Shortlist[probes.rows()];
    Arrays.setAll(shortlists, i -> new Shortlist(3, scorer.tolerance(), Double.NEGATIVE_INFINITY));
    scorer.search(probes(probes), shortlists);
    for (int probe = 0; probe < probes.rows(); probe += probe < 500 ? 5 : 1) {
      float[] vector = probes.row(probe);
      double[] scores = bases.stream().mapToDouble(basis -> plainScore(basis, vector)).toArray();
      double third = Arrays.stream(scores).sorted().toArray()[scores.length - 3];
      Shortlist shortlist = shortlists[probe];
      assertThat(IntStream.range(0, shortlist.size()).map(shortlist::person).toArray())
          .doesNotHaveDuplicates()
          .contains(
              IntStream.range(0, scores.length)
                  .filter(person -> scores[person] >= third)
                  .toArray());
    }
  }
}
