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
  public FeatureSpace fit(TrainingSet training, long seed) {
    Census census = Census.of(training);
    PrincipalAxes principal = PrincipalAxes.fit(training, census, dimensions, seed);
    return new FeatureSpace(census.mean(), whiten ? principal.whitened() : principal.axes());
  }
}
