package penumbra.feature;

import penumbra.error.InputException;
import penumbra.linalg.DoubleProducts;
import penumbra.linalg.Eigen;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/**
 * Fisherfaces (Belhumeur, Hespanha and Kriegman 1997): within the leading principal {@code
 * components}, the axes with the most scatter between people for their scatter within people. There
 * are at most one fewer than there are people, and each is scaled to unit variance within people.
 */
public record Fisherfaces(int dimensions, int components) implements SpaceLearner {
  /** An axis with a smaller share of its scatter of one kind has that kind only by rounding. */
  private static final double LEAST_SHARE = 1e-6;

  public Fisherfaces {
    FeatureSpace.checkAxes("dimensions", dimensions);
    FeatureSpace.checkAxes("components", components);
  }

  @Override
  public int axesHeld() {
    return components + PrincipalAxes.SPARE_AXES;
  }

  @Override
  public FeatureSpace fit(TrainingSet training, long seed) {
    TrainingSummary summary = TrainingSummary.of(training);
    if (summary.people() < 2) {
      throw refusal("there is only one person");
    }
    if (summary.vectors() == summary.people()) {
      throw refusal("everybody has only one image");
    }
    // The scatter within people is singular past this many components, and mostly chance near it.
    long freedom = summary.vectors() - summary.people();
    long supported = Math.min(freedom, Math.max(summary.people() - 1, freedom / 3));
    int usable = (int) Math.min(components, supported);
    Matrix principal = PrincipalAxes.fit(training, summary, usable, seed).whitened();
    Eigen total = scatter(training, summary.mean(), principal, false);
    Matrix white = DoubleProducts.mix(total.whitening(), total.rank(), principal);
    // The total scatter is now the identity, so these eigenvalues are shares of it.
    Eigen between = scatter(training, summary.mean(), white, true);
    int size = white.rows();
    if (between.values()[size - 1] > 1 - LEAST_SHARE) {
      throw refusal("nobody's images differ from each other");
    }
    if (between.values()[0] < LEAST_SHARE) {
      throw refusal("everybody has the same images");
    }
    int count = (int) Math.min(summary.people() - 1, Math.min(dimensions, between.rank()));
    double[] mixing = between.vectors();
    for (int i = 0; i < count * size; i++) {
      double within = Math.max(LEAST_SHARE, 1 - between.values()[i / size]);
      mixing[i] *= Math.sqrt(summary.vectors() / within);
    }
    return new FeatureSpace(summary.mean(), DoubleProducts.mix(mixing, count, white));
  }

  /** The scatter along these axes: of all vectors, or with each replaced by its person's mean. */
  private static Eigen scatter(TrainingSet training, float[] mean, Matrix axes, boolean between) {
    int size = axes.rows();
    double[] totals =
        training.sum(
            size * size,
            (person, sums) -> {
              Matrix centred = person.lessRow(mean);
              if (between) {
                float[] weighted = new float[mean.length];
                Vectors.addScaled(weighted, centred.meanRow(), (float) Math.sqrt(person.rows()));
                centred = new Matrix(1, mean.length, weighted);
              }
              Matrix projected = centred.timesTransposed(axes);
              DoubleProducts.addColumnProducts(projected, projected, sums);
            });
    return Eigen.ofSymmetric(totals, size);
  }

  private static InputException refusal(String cause) {
    return new InputException(
        "Fisherfaces compares how people differ with how each person's images vary, but in the"
            + " training images "
            + cause
            + ". Give at least two people with several different images each, or use eigenfaces.");
  }
}
