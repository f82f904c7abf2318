package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;
import penumbra.data.Person;
import penumbra.data.Storage;
import penumbra.linalg.Blas;

/** A Spark context, and the few ways in which the stages use it. */
public final class Engine implements AutoCloseable {
  /** Enough that one slow task does not leave the other cores idle for long. */
  private static final int TASKS_A_SLOT = 4;

  private static final int TASKS_A_SLOT_IN_A_WAVE = 16;

  /** Keeps a wave of candidates under the 1 GB of results that Spark allows by default. */
  private static final int MOST_TASKS_A_WAVE = 256;

  private final JavaSparkContext context;
  private final Storage storage;
  private final OptionalInt partitions;
  private Photos photos;
  private @Nullable HeldPhotos held;

  /** What a stage does to one value on an executor. It captures only what can be serialised. */
  @FunctionalInterface
  public interface Task<T, R> extends Serializable {
    R run(T value) throws Exception;
  }

  /**
   * @param partitions how many to cut work into, if not as many as suit the cluster
   */
  public Engine(JavaSparkContext context, Storage storage, OptionalInt partitions) {
    this.context = context;
    this.storage = storage;
    this.partitions = partitions;
    SpillFolders.protect(context.sc());
    photos = new Photos(this, false);
  }

  /** The file systems as spark-submit configured them. Starts no context. */
  public static Storage configuredStorage() {
    return new Storage(SparkHadoopUtil.get().newConfiguration(new SparkConf()));
  }

  /** Starts a context on spark-submit's master, or else within this JVM. */
  public static Engine start(
      String name, Storage storage, OptionalInt partitions, Progress progress) {
    SparkConf settings =
        new SparkConf().setAppName("Penumbra " + name).setIfMissing("spark.master", "local[*]");
    if (settings.get("spark.master").matches("local(\\[.*)?")) {
      settings
          .setIfMissing("spark.driver.host", "127.0.0.1")
          .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.ui.enabled", "false")
          // Or a task that runs out of memory ends this JVM before the driver can say why.
          .setIfMissing("spark.executor.killOnFatalError.depth", "0")
          // Nothing crosses a network, and floats hardly compress.
          .setIfMissing("spark.broadcast.compress", "false")
          .setIfMissing("spark.shuffle.compress", "false");
    }
    JavaSparkContext context = new JavaSparkContext(settings);
    context.sc().addSparkListener(new ProgressListener(progress));
    return new Engine(context, storage, partitions);
  }

  public JavaSparkContext context() {
    return context;
  }

  public Storage storage() {
    return storage;
  }

  /** How tasks read images. */
  public Photos photos() {
    return photos;
  }

  /** From now on executors keep decoded images, for a run that reads each many times. */
  public void keepDecodedPhotos() {
    photos = new Photos(this, true);
  }

  /** From now on, the people to enrol have their images here and not in files. */
  public void takeGalleryFrom(HeldPhotos gallery) {
    held = gallery;
  }

  public String master() {
    return context.master();
  }

  public String sparkVersion() {
    return context.version();
  }

  /** How many tasks run at once. */
  public int slots() {
    return context.defaultParallelism();
  }

  /** The smaller of the driver's heap and an executor's. */
  public long heapBytes() {
    long driver = Runtime.getRuntime().maxMemory();
    return context.isLocal()
        ? driver
        : Math.min(driver, (long) context.sc().executorMemory() << 20);
  }

  /** The BLAS of each kind that the executors have. */
  public List<Blas.Status> blas() {
    if (context.isLocal()) {
      return List.of(Blas.status());
    }
    List<Integer> tasks = IntStream.range(0, slots()).boxed().toList();
    return collect("Loading BLAS", map(spread(tasks, slots()), task -> Blas.status())).stream()
        .distinct()
        .toList();
  }

  /** How many partitions to make of so many pieces, given that there should be {@code least}. */
  public int partitionsFor(int pieces, long least) {
    long wanted =
        partitions.orElse((int) Math.min(pieces, Math.max(least, (long) TASKS_A_SLOT * slots())));
    return (int) Math.max(1, Math.min(pieces, wanted));
  }

  /** The pieces, in order, in so many partitions. */
  public <T> JavaRDD<Parcel<T>> spread(List<T> pieces, int partitionCount) {
    return context.parallelize(pieces.stream().map(Parcel::new).toList(), partitionCount);
  }

  /** As {@link #spread}, for shares of a gallery, whose images the tasks can then read. */
  JavaRDD<Parcel<List<Person>>> deal(List<List<Person>> shares, int partitionCount) {
    return held == null ? spread(shares, partitionCount) : held.deal(this, shares);
  }

  public <T> Broadcast<Parcel<T>> broadcast(T value) {
    return context.broadcast(new Parcel<>(value));
  }

  public static <T, R> JavaRDD<Parcel<R>> map(JavaRDD<Parcel<T>> values, Task<T, R> task) {
    Function<Parcel<T>, Parcel<R>> wrapped = value -> new Parcel<>(task.run(value.open()));
    return values.map(wrapped);
  }

  /** Runs one job, which shows as {@code activity}. */
  public <T> List<T> collect(String activity, JavaRDD<Parcel<T>> values) {
    return collect(activity, values, 0, values.getNumPartitions());
  }

  /** Hands over the values in order, in waves, so that the driver never holds them all. */
  public <T> void stream(String activity, JavaRDD<Parcel<T>> values, Consumer<T> consumer) {
    int total = values.getNumPartitions();
    int wave = Math.min(MOST_TASKS_A_WAVE, TASKS_A_SLOT_IN_A_WAVE * slots());
    for (int first = 0; first < total; first += wave) {
      collect(part(activity, first, wave, total), values, first, Math.min(total, first + wave))
          .forEach(consumer);
    }
  }

  /** The values of the partitions from {@code from} up to {@code to}. */
  <T> List<T> collect(String activity, JavaRDD<Parcel<T>> values, int from, int to) {
    List<T> collected = new ArrayList<>();
    String callers = context.getLocalProperty("spark.job.description");
    context.setJobDescription(activity);
    try {
      for (List<Parcel<T>> partition :
          values.collectPartitions(IntStream.range(from, to).toArray())) {
        partition.forEach(parcel -> collected.add(parcel.open()));
      }
    } finally {
      context.setJobDescription(callers);
    }
    return collected;
  }

  /** The activity's name for the step that starts at {@code first}. */
  static String part(String activity, int first, int step, int total) {
    return total <= step
        ? activity
        : activity + " " + (first / step + 1) + "/" + ((total + step - 1) / step);
  }

  @Override
  public void close() {
    context.stop();
  }
}
