package penumbra.feature;

/** A recipe stage that is fitted on training vectors, never on probes. */
public interface SpaceLearner {
  FeatureSpace fit(TrainingSet training, long seed);
}
