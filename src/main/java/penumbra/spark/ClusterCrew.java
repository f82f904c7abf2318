package penumbra.spark;

import java.util.List;
import org.apache.hadoop.fs.Path;
import penumbra.model.Crew;
import penumbra.model.Directory;

/** Has the executors do a model's chores, unless the driver would be done sooner. */
public record ClusterCrew(Engine engine) implements Crew {
  private static final long FEW_BYTES = 64 << 20;

  @Override
  public <R> List<R> run(String activity, Directory directory, long bytes, List<Chore<R>> chores) {
    if (bytes <= FEW_BYTES) {
      return ALONE.run(activity, directory, bytes, chores);
    }
    Photos photos = engine.photos();
    Path folder = directory.path();
    return engine.collect(
        activity,
        Engine.map(
            engine.spread(chores, engine.partitionsFor(chores.size(), 1)),
            chore -> chore.run(Directory.at(photos.storage(), folder))));
  }
}
