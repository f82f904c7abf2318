package penumbra.api;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.LoggerFactory;
import penumbra.error.UsageException;
import penumbra.error.UserFault;
import penumbra.job.FaceChoice;
import penumbra.job.Inputs;
import penumbra.job.JobContext;
import penumbra.report.output.RunRecord;
import penumbra.source.IdMatching;
import penumbra.source.ReadOptions;
import penumbra.source.Sample;
import penumbra.source.table.ColumnMapping;
import penumbra.spark.Engine;
import penumbra.spark.Rdd;
import penumbra.storage.Storage;

/** How a caller's photos are read, and the jobs that run on its Spark context. */
record Reading(JavaSparkContext spark, FaceChoice faces, IdMatching ids) {
  interface Job<T> {
    T run(JobContext context) throws IOException;
  }

  Reading(JavaSparkContext spark) {
    this(spark, FaceChoice.AUTO, IdMatching.CHECKED);
  }

  Reading withFaces(String mode) {
    return new Reading(
        spark, new FaceChoice(FaceChoice.Mode.parse(mode), faces.detector(), faces.network()), ids);
  }

  Reading withDetector(String file) {
    return new Reading(spark, new FaceChoice(faces.mode(), file, faces.network()), ids);
  }

  Reading withNetwork(String file) {
    return new Reading(spark, new FaceChoice(faces.mode(), faces.detector(), file), ids);
  }

  Reading withIds(String matching) {
    return new Reading(
        spark,
        faces,
        switch (matching) {
          case "exact" -> IdMatching.EXACT;
          case "loose" -> IdMatching.LOOSE;
          default ->
              throw new UsageException(
                  "The ids are to be '" + matching + "'. Give exact or loose.");
        });
  }

  /**
   * Runs a job, and throws a fault of the caller's as itself even if a task found it.
   *
   * @param rdds the job's sources, by name
   */
  <T> T run(String call, Map<String, Rdd<Sample>> rdds, Job<T> job) {
    try {
      return job.run(context(call, rdds));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (Exception e) {
      // Spark throws its checked exception without declaring it.
      Optional<RuntimeException> fault = UserFault.within(e);
      if (fault.isPresent()) {
        throw fault.get();
      }
      throw e;
    }
  }

  /** What a command would print goes to the log. */
  private JobContext context(String call, Map<String, Rdd<Sample>> rdds) {
    Storage storage = new Storage(spark.hadoopConfiguration());
    Engine engine = new Engine(spark, storage, OptionalInt.empty());
    ReadOptions options =
        new ReadOptions(null, null, null, ColumnMapping.NONE, ids, StandardCharsets.UTF_8);
    return new JobContext(
        storage,
        Inputs.ofRdds(engine, rdds, options, 1),
        faces,
        new RunRecord(List.of(call)),
        LoggerFactory.getLogger(FaceGallery.class)::warn,
        () -> engine);
  }
}
