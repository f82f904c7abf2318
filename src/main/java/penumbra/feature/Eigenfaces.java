package penumbra.feature;

/**
 * Eigenfaces (Turk and Pentland 1991): the leading principal components of the training vectors, or
 * as many as they have.
 *
 * @param whiten whether each component is scaled to unit variance
 */
public record Eigenfaces(int dimensions, boolean whiten) implements SpaceLearner {
  public Eigenfaces {
    FeatureSpace.checkAxes("dimensions", dimensions);
  }

  @Override
  public int axesHeld() {
    return dimensions + PrincipalAxes.SPARE_AXES;
  }

  @Override
  public FeatureSpace fit(TrainingSet training, long seed) {
    TrainingSummary summary = TrainingSummary.of(training);
    PrincipalAxes principal = PrincipalAxes.fit(training, summary, dimensions, seed);
    return new FeatureSpace(summary.mean(), whiten ? principal.whitened() : principal.axes());
  }
}
