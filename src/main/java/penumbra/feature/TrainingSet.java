package penumbra.feature;

import java.io.Serializable;
import penumbra.linalg.Matrix;

/** Training vectors that may lie on many machines, and so are only read in mergeable passes. */
public interface TrainingSet {
  /**
   * One pass's work on one person. It travels to executors, so it captures only arrays and numbers.
   */
  @FunctionalInterface
  interface Pass extends Serializable {
    /** Adds what this person's vectors, the rows of {@code person}, contribute to {@code sums}. */
    void add(Matrix person, double[] sums);
  }

  /** The length of each vector. */
  int dimensions();

  /** Runs the pass over everybody, on {@code length} sums that start at zero, and totals them. */
  double[] sum(int length, Pass pass);
}
