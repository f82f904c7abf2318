package penumbra.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import penumbra.linalg.Matrix;
import penumbra.linalg.RandomMatrix;

class KSvdTest {
  private final SplittableRandom random = new SplittableRandom(3);
  private final Matrix planted = RandomMatrix.unitRows(20, 40, random);

  private Matrix sparseCodes(int count) {
    Matrix codes = new Matrix(count, planted.rows());
    for (int sample = 0; sample < count; sample++) {
      for (int atom : random.ints(0, planted.rows()).distinct().limit(3).toArray()) {
        codes.values()[sample * planted.rows() + atom] =
            (float) ((random.nextBoolean() ? 1 : -1) * random.nextDouble(0.5, 1.5));
      }
    }
    return codes;
  }

  private static Matrix code(Matrix samples, Matrix atoms) {
    float[] gram = atoms.timesTransposed(atoms).values();
    Matrix correlations = atoms.timesTransposed(samples);
    Matrix codes = new Matrix(atoms.rows(), samples.rows());
    BatchOmp omp = new BatchOmp(atoms.rows(), 3);
    for (int sample = 0; sample < samples.rows(); sample++) {
      omp.code(gram, correlations, codes, sample);
    }
    return codes.transposed();
  }

  private static double error(Matrix samples, Matrix atoms) {
    float[] rebuilt = code(samples, atoms).times(atoms).values();
    return IntStream.range(0, rebuilt.length)
        .mapToDouble(i -> Math.pow(rebuilt[i] - samples.values()[i], 2))
        .sum();
  }

  @Test
  void pursuitFindsPlantedCodesAmongIncoherentAtoms() {
    Matrix atoms = RandomMatrix.unitRows(20, 400, random);
    Matrix codes = sparseCodes(50);
    assertThat(code(codes.times(atoms), atoms).values())
        .containsExactly(codes.values(), within(1e-4f));
  }

  @Test
  void recoversAPlantedDictionary() {
    Matrix learned = new KSvd(20, 3, 60).dictionary(sparseCodes(800).times(planted), 1);
    Matrix cosines = planted.timesTransposed(learned);
    long recovered =
        IntStream.range(0, 20)
            .filter(
                atom -> IntStream.range(0, 20).anyMatch(k -> Math.abs(cosines.get(atom, k)) > 0.99))
            .count();
    assertThat(recovered).isGreaterThanOrEqualTo(18);
  }

  @Test
  void itsErrorFallsWithIterations() {
    Matrix samples = sparseCodes(400).times(planted);
    List<Double> errors =
        IntStream.of(1, 2, 4, 8, 16)
            .mapToObj(
                iterations -> error(samples, new KSvd(20, 3, iterations).dictionary(samples, 1)))
            .toList();
    assertThat(errors).isSortedAccordingTo(Collections.reverseOrder());
    assertThat(errors.get(4)).isLessThan(errors.get(0) / 2);
  }

  @Test
  void deadAtomsAreReplacedByWhatIsCodedWorst() {
    // All but two samples are one vector, so the first atoms are copies of it.
    List<float[]> samples = new ArrayList<>(Collections.nCopies(200, planted.row(0)));
    samples.addAll(List.of(planted.row(1), planted.row(2)));
    Matrix all = Matrix.ofRows(samples);
    assertThat(error(all, new KSvd(3, 1, 10).dictionary(all, 1))).isLessThan(1e-6);
  }
}
