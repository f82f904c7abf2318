package penumbra.feature;

/** How many people and vectors a training set has, and their mean: its first pass. */
record TrainingSummary(long people, long vectors, float[] mean) {
  static TrainingSummary of(TrainingSet training) {
    int length = training.dimensions();
    double[] totals =
        training.sum(
            length + 2,
            (person, sums) -> {
              person.addRowsTo(sums);
              sums[length]++;
              sums[length + 1] += person.rows();
            });
    float[] mean = new float[length];
    for (int i = 0; i < length; i++) {
      mean[i] = (float) (totals[i] / totals[length + 1]);
    }
    return new TrainingSummary((long) totals[length], (long) totals[length + 1], mean);
  }
}
