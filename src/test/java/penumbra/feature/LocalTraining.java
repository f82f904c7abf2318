package penumbra.feature;

import java.util.List;
import penumbra.linalg.Matrix;

/** A training set in memory, one matrix a person. */
public record LocalTraining(List<Matrix> people) implements TrainingSet {
  @Override
  public int dimensions() {
    return people.get(0).columns();
  }

  @Override
  public double[] sum(int length, Pass pass) {
    double[] sums = new double[length];
    people.forEach(person -> pass.add(person, sums));
    return sums;
  }
}
