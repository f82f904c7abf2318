package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import penumbra.data.Person;
import penumbra.data.Unused;
import penumbra.feature.SpaceLearner;
import penumbra.feature.TrainingSet;
import penumbra.linalg.Matrix;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;
import scala.Tuple2;

/**
 * Fits a recipe's feature space in passes over training vectors that stay on the executors. The
 * people are cut by their own count, and sums are added in order, so no cluster changes a rounding.
 */
public final class Fitting implements TrainingSet {
  private static final int PHOTOS_A_TASK = 1000;
  private static final int MOST_TASKS = 256;
  private static final int SUMS_A_SLICE = 1 << 17;
  private static final int MOST_SUMS_COLLECTED = 1 << 22;
  private static final String ACTIVITY = "Fitting the feature";

  private final Engine engine;
  private final JavaRDD<Parcel<Matrix>> people;
  private final int dimensions;

  private record Slice(int task, int first, double[] sums) implements Serializable {}

  private record Read(List<Matrix> photos, List<Unused> failures) implements Serializable {}

  private Fitting(Engine engine, JavaRDD<Parcel<Matrix>> people, int dimensions) {
    this.engine = engine;
    this.people = people;
    this.dimensions = dimensions;
  }

  /** The recipe, ready to run. Starts no job unless it has a fitted feature. */
  public static Pipeline fit(Engine engine, Recipe recipe, List<Person> training, long seed) {
    SpaceLearner learner = recipe.learner().orElse(null);
    if (learner == null) {
      return new Pipeline(recipe, null, seed);
    }
    long count = Person.photoCount(training);
    List<List<Person>> shares =
        Runs.balanced(training, tasksFor(count), person -> person.photos().size());
    JavaRDD<Parcel<Person>> dealt =
        engine
            .deal(shares, shares.size())
            .flatMap(share -> share.open().stream().map(Parcel::new).iterator());
    Photos photos = engine.photos();
    JavaRDD<Parcel<Read>> read =
        Engine.map(dealt, person -> read(recipe, photos, person))
            .persist(StorageLevel.MEMORY_AND_DISK());
    try {
      JavaRDD<Parcel<Matrix>> people =
          Engine.map(
              read.filter(person -> !person.open().photos.isEmpty()),
              person -> person.photos.get(0));
      int dimensions =
          engine.collect(ACTIVITY, Engine.map(people, Matrix::columns)).stream()
              .findFirst()
              .orElseThrow(() -> Enrolment.nothingReadable(read.first().open().failures));
      return new Pipeline(recipe, learner.fit(new Fitting(engine, people, dimensions), seed), seed);
    } finally {
      read.unpersist(false);
    }
  }

  @Override
  public int dimensions() {
    return dimensions;
  }

  @Override
  public double[] sum(int length, Pass pass) {
    Broadcast<Parcel<Pass>> shared = engine.broadcast(pass);
    JavaRDD<Parcel<Slice>> slices =
        people.mapPartitionsWithIndex(
            (task, share) -> {
              double[] sums = new double[length];
              share.forEachRemaining(person -> shared.value().open().add(person.open(), sums));
              return IntStream.iterate(0, i -> i < length, i -> i + SUMS_A_SLICE)
                  .mapToObj(i -> new Parcel<>(slice(task, i, sums)))
                  .iterator();
            },
            false);
    if ((long) length * people.getNumPartitions() > MOST_SUMS_COLLECTED) {
      slices =
          slices
              .mapToPair(slice -> new Tuple2<>(slice.open().first / SUMS_A_SLICE, slice))
              .groupByKey(1 + length / (8 * SUMS_A_SLICE))
              .map(group -> new Parcel<>(addInOrder(group._2())));
    }
    double[] total = new double[length];
    engine.stream(ACTIVITY, slices, slice -> add(slice.sums, total, slice.first));
    shared.destroy(false);
    return total;
  }

  private static int tasksFor(long photos) {
    return (int) Math.min(MOST_TASKS, 2 + photos / (2 * PHOTOS_A_TASK) * 2);
  }

  private static Read read(Recipe recipe, Photos photos, Person person) {
    List<Matrix> vectors = new ArrayList<>();
    List<Unused> failures = new ArrayList<>();
    try (Photos.Reader reader = photos.open()) {
      new ReadablePhotos(person, reader, failures)
          .forEachRemaining(image -> vectors.add(recipe.vectors(image, true)));
    }
    return new Read(vectors.isEmpty() ? vectors : List.of(Matrix.stack(vectors)), failures);
  }

  private static Slice slice(int task, int first, double[] sums) {
    int end = Math.min(sums.length, first + SUMS_A_SLICE);
    return new Slice(task, first, Arrays.copyOfRange(sums, first, end));
  }

  private static Slice addInOrder(Iterable<Parcel<Slice>> parcels) {
    List<Slice> slices = new ArrayList<>();
    parcels.forEach(parcel -> slices.add(parcel.open()));
    slices.sort(Comparator.comparingInt(Slice::task));
    Slice total = slices.get(0);
    slices.subList(1, slices.size()).forEach(slice -> add(slice.sums, total.sums, 0));
    return total;
  }

  private static void add(double[] sums, double[] total, int first) {
    for (int i = 0; i < sums.length; i++) {
      total[first + i] += sums[i];
    }
  }
}
