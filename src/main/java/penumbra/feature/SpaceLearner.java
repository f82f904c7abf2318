package penumbra.feature;

/** A recipe stage that is fitted on training vectors, never on probes. */
public interface SpaceLearner {
  FeatureSpace fit(TrainingSet training, long seed);

  /** The most axes that fitting holds at once, each as long as a vector. */
  int axesHeld();
}
