package penumbra.feature;

import java.util.Arrays;
import java.util.SplittableRandom;
import penumbra.error.InputException;
import penumbra.linalg.DoubleProducts;
import penumbra.linalg.Eigen;
import penumbra.linalg.Matrix;
import penumbra.linalg.Seeds;
import penumbra.linalg.Vectors;

/**
 * The leading principal axes of a training set, as orthonormal rows, and the variance along each.
 *
 * <p>The scatter C = X'X of the centred vectors is never formed. Random mixtures of the vectors
 * give a first basis Q, a little larger than is wanted. Each refinement then sums Y = QC and takes
 * the eigenvectors of the Nyström approximation Y'(QY')⁻¹Y (Halko, Martinsson and Tropp 2011),
 * which is C itself once Q spans the data.
 */
record PrincipalAxes(Matrix axes, double[] variances) {
  static final int SPARE_AXES = 64;
  private static final int REFINEMENTS = 2;

  /** 32 MB of sums a pass; more axes than fit take several passes. */
  private static final int MOST_SUMS = 1 << 22;

  /** At most {@code wanted} axes, and no more than the vectors vary along. */
  static PrincipalAxes fit(TrainingSet training, TrainingSummary summary, int wanted, long seed) {
    float[] mean = summary.mean();
    int possible = (int) Math.min(summary.vectors() - 1, Math.min(wanted, mean.length));

    int count = possible + SPARE_AXES;
    Matrix basis = orthonormal(sum(training, count, (from, to) -> sketch(mean, from, to, seed)));
    boolean spansAll = basis.rows() < count;
    double[] scatters = {};
    for (int i = 0; i < (spansAll ? 1 : REFINEMENTS) && basis.rows() > 0; i++) {
      Matrix current = basis;
      Matrix product =
          sum(training, basis.rows(), (from, to) -> timesScatter(mean, current.slice(from, to)));
      Eigen inner = Eigen.ofSymmetric(DoubleProducts.rowProducts(basis, product), basis.rows());
      // With F these rows, the approximation is F'F.
      Matrix root = DoubleProducts.mix(inner.whitening(), inner.rank(), product);
      Eigen outer = Eigen.ofRowProducts(root);
      basis = DoubleProducts.mix(outer.whitening(), outer.rank(), root);
      scatters = outer.values();
    }
    int kept = Math.min(possible, basis.rows());
    if (kept == 0) {
      throw new InputException(
          "Principal components need at least two different training images, and the "
              + summary.vectors()
              + " given do not differ. Add images, or use a method with no fitted feature.");
    }
    return new PrincipalAxes(
        basis.slice(0, kept),
        Arrays.stream(scatters, 0, kept).map(scatter -> scatter / summary.vectors()).toArray());
  }

  /** The pass that sums some of a matrix's rows. */
  private interface Rows {
    TrainingSet.Pass between(int from, int to);
  }

  private static Matrix sum(TrainingSet training, int count, Rows rows) {
    int length = training.dimensions();
    Matrix total = new Matrix(count, length);
    int step = Math.max(1, MOST_SUMS / length);
    for (int from = 0; from < count; from += step) {
      int to = Math.min(count, from + step);
      float[] part = Vectors.toFloats(training.sum((to - from) * length, rows.between(from, to)));
      System.arraycopy(part, 0, total.values(), from * length, part.length);
    }
    return total;
  }

  /** A vector's weights are seeded by its values, so they do not depend on where it lies. */
  private static TrainingSet.Pass sketch(float[] mean, int from, int to, long seed) {
    return (person, sums) -> {
      Matrix weights = new Matrix(person.rows(), to - from);
      for (int row = 0, i = 0; row < person.rows(); row++) {
        String name = Arrays.hashCode(person.row(row)) + " " + from;
        SplittableRandom random = new SplittableRandom(Seeds.derive(seed, name));
        for (int mixture = from; mixture < to; mixture++) {
          weights.values()[i++] = (float) random.nextDouble(-1, 1);
        }
      }
      DoubleProducts.addColumnProducts(weights, person.lessRow(mean), sums);
    };
  }

  private static TrainingSet.Pass timesScatter(float[] mean, Matrix basis) {
    return (person, sums) -> {
      Matrix centred = person.lessRow(mean);
      DoubleProducts.addColumnProducts(centred.timesTransposed(basis), centred, sums);
    };
  }

  private static Matrix orthonormal(Matrix rows) {
    Eigen gram = Eigen.ofRowProducts(rows);
    return DoubleProducts.mix(gram.whitening(), gram.rank(), rows);
  }

  /** The axes, each scaled so that the vectors have unit variance along it. */
  Matrix whitened() {
    Matrix scaled = axes.slice(0, axes.rows());
    for (int i = 0; i < scaled.values().length; i++) {
      scaled.values()[i] /= (float) Math.sqrt(variances[i / axes.columns()]);
    }
    return scaled;
  }
}
