package penumbra.api;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.LoggerFactory;
import penumbra.job.Inputs;
import penumbra.job.JobContext;
import penumbra.report.output.RunRecord;
import penumbra.source.ReadOptions;
import penumbra.source.Sample;
import penumbra.spark.Engine;
import penumbra.spark.Rdd;
import penumbra.storage.Storage;

/** Runs jobs on a caller's Spark context, and sends what a command would print to the log. */
final class Caller {
  private Caller() {}

  /**
   * @param rdds the job's sources, by name
   */
  static JobContext context(JavaSparkContext spark, String call, Map<String, Rdd<Sample>> rdds) {
    Storage storage = new Storage(spark.hadoopConfiguration());
    Engine engine = new Engine(spark, storage, OptionalInt.empty());
    return new JobContext(
        storage,
        Inputs.ofRdds(engine, rdds, ReadOptions.NONE, 1),
        new RunRecord(List.of(call)),
        LoggerFactory.getLogger(FaceGallery.class)::warn,
        () -> engine);
  }
}
