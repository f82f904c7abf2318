package penumbra.cli.option;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.cli.terminal.ProgressDisplay;
import penumbra.cli.terminal.Terminal;
import penumbra.error.UsageException;
import penumbra.linalg.Blas;
import penumbra.linalg.Eigen;
import penumbra.report.output.RunRecord;
import penumbra.spark.Engine;
import penumbra.storage.Storage;
import picocli.CommandLine.Option;

/** The options of every command that starts Spark, and the start itself. */
public final class SparkOptions {
  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "Cuts the work into N parts (default: to suit the cluster). Changes no result.")
  private @Nullable Integer partitions;

  /** Starts Spark, says where it runs, and records that. */
  public Engine start(String command, Storage storage, Terminal terminal, RunRecord record) {
    if (partitions != null && partitions < 1) {
      throw new UsageException("--partitions is " + partitions + ". Give 1 or more.");
    }
    OptionalInt count = partitions == null ? OptionalInt.empty() : OptionalInt.of(partitions);

    Thread loader = new Thread(Eigen::load, "blas-loader");
    loader.setDaemon(true);
    loader.start();
    Engine engine =
        record.timed(
            "start", () -> Engine.start(command, storage, count, new ProgressDisplay(terminal)));
    try {
      terminal.note("Running on %s, Spark %s", engine.master(), engine.sparkVersion());
      record.put("master", engine.master());
      record.putVersion("spark", engine.sparkVersion());
      List<Blas.Status> libraries = engine.blas();
      record.put(
          "blas", libraries.stream().map(Blas.Status::name).collect(Collectors.joining(", ")));
      for (Blas.Status library : libraries) {
        if (library.slowBecause() != null) {
          terminal.note(
              "Warning: this run is slow, on %s, because %s",
              library.name(), library.slowBecause());
        }
      }
      return engine;
    } catch (RuntimeException e) {
      engine.close();
      throw e;
    }
  }
}
