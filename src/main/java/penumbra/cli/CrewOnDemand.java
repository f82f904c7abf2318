package penumbra.cli;

import java.util.List;
import penumbra.model.Crew;
import penumbra.model.Directory;
import penumbra.spark.ClusterCrew;
import penumbra.spark.Engine;

/** For a command that mostly needs no cluster: starts Spark only for a large job. */
record CrewOnDemand(SparkOptions spark, Command command) implements Crew {
  private static final long MOST_BYTES_ALONE = 1 << 30;

  @Override
  public <R> List<R> run(String activity, Directory directory, long bytes, List<Chore<R>> chores) {
    if (bytes <= MOST_BYTES_ALONE) {
      return ALONE.run(activity, directory, bytes, chores);
    }
    try (Engine engine = spark.start(command)) {
      return new ClusterCrew(engine).run(activity, directory, bytes, chores);
    }
  }
}
