package penumbra.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import penumbra.data.Pack;
import penumbra.data.Sample;
import penumbra.data.Storage;
import penumbra.data.Unused;
import penumbra.report.OutputFolder;

/** Writes samples as Parquet from the executors, one file a task, in the source's order. */
public final class Packing {
  private record Part(String name, List<Sample> samples) implements Serializable {}

  private Packing() {}

  /** Returns the images that cannot be used. */
  public static List<Unused> write(
      Engine engine, Pack pack, List<Sample> samples, OutputFolder output) throws IOException {
    Photos photos = engine.photos();
    output.keepFolderPrivate();
    PartFiles files = new PartFiles(output.staged("."), true);
    List<List<Sample>> shares =
        samples.get(0).origin().isSequential() ? List.of(samples) : Runs.ofFiles(engine, samples);
    List<Part> parts =
        IntStream.range(0, shares.size())
            .mapToObj(i -> new Part(Pack.partName(i, shares.size()), shares.get(i)))
            .toList();
    List<List<Unused>> failures =
        engine.collect(
            "Packing",
            Engine.map(
                engine.spread(parts, parts.size()),
                part -> {
                  Storage storage = photos.storage();
                  List<Unused> failed =
                      pack.write(part.samples, storage, files.create(storage, part.name));
                  files.commit(storage, part.name);
                  return failed;
                }));
    files.finish(engine.storage(), parts.stream().map(Part::name).toList(), output);
    return failures.stream().flatMap(List::stream).toList();
  }
}
