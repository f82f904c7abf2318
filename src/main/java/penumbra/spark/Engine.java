package penumbra.spark;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import penumbra.linalg.Blas;
import penumbra.model.Directory;
import penumbra.model.TaskRunner;
import penumbra.storage.Storage;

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
  private final boolean ownsContext;
  private final Broadcasted<Storage> sharedStorage;

  /**
   * On a caller's context, which closing the engine leaves running.
   *
   * @param partitions how many to cut work into, if not as many as suit the cluster
   */
  public Engine(JavaSparkContext context, Storage storage, OptionalInt partitions) {
    this(context, storage, partitions, false);
  }

  private Engine(
      JavaSparkContext context, Storage storage, OptionalInt partitions, boolean ownsContext) {
    this.ownsContext = ownsContext;
    this.context = context;
    this.storage = storage;
    this.partitions = partitions;
    SpillFolders.protect(context.sc());
    sharedStorage = broadcast(storage);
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
    return new Engine(context, storage, partitions, true);
  }

  public Storage storage() {
    return storage;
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
    return spread(tasks, slots()).map(task -> Blas.status()).collect("Loading BLAS").stream()
        .distinct()
        .toList();
  }

  /** How many partitions to make of so many pieces, given that there should be {@code least}. */
  public int partitionsFor(int pieces, long least) {
    long wanted =
        partitions.orElse((int) Math.min(pieces, Math.max(least, (long) TASKS_A_SLOT * slots())));
    return (int) Math.max(1, Math.min(pieces, wanted));
  }

  /** The file systems, for tasks. */
  public Broadcasted<Storage> sharedStorage() {
    return sharedStorage;
  }

  /** A Spark setting such as {@code 64m}. */
  long bytesSetting(String name, String otherwise) {
    return context.getConf().getSizeAsBytes(name, otherwise);
  }

  /** The pieces, in order, in so many partitions. */
  public <T> Rdd<T> spread(List<T> pieces, int partitionCount) {
    return Rdd.of(context, pieces, partitionCount);
  }

  public <T> Broadcasted<T> broadcast(T value) {
    return new Broadcasted<>(context.broadcast(Rdd.wrap(value)));
  }

  /** Hands over the values in order, in waves, so that the driver never holds them all. */
  public <T> void stream(String activity, Rdd<T> values, Consumer<T> consumer) {
    int step = Math.min(MOST_TASKS_A_WAVE, TASKS_A_SLOT_IN_A_WAVE * slots());
    inWaves(activity, values, step, wave -> wave.forEach(consumer));
  }

  /** Runs a job for every {@code step} partitions. */
  static <T> void inWaves(String activity, Rdd<T> values, int step, Consumer<List<T>> consumer) {
    int total = values.partitions();
    for (int first = 0; first < total; first += step) {
      String count =
          total <= step ? "" : " " + (first / step + 1) + "/" + ((total + step - 1) / step);
      consumer.accept(values.collect(activity + count, first, Math.min(total, first + step)));
    }
  }

  /** Works on a model's files on the executors. */
  public <R> List<R> run(String activity, Directory directory, List<TaskRunner.FileTask<R>> tasks) {
    Broadcasted<Storage> files = sharedStorage;
    Path folder = directory.path();
    return spread(tasks, partitionsFor(tasks.size(), 1))
        .map(task -> task.run(Directory.at(files.get(), folder)))
        .collect(activity);
  }

  @Override
  public void close() {
    if (ownsContext) {
      context.stop();
    }
  }
}
