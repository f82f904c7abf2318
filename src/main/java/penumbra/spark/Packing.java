package penumbra.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import penumbra.report.output.OutputFolder;
import penumbra.source.Sample;
import penumbra.source.Unused;
import penumbra.source.parquet.PackLayout;

/** Writes samples as Parquet from the executors, one file a task, in the source's order. */
public final class Packing {
  private record Part(String name, List<Sample> samples) implements Serializable {}

  private Packing() {}

  /** Returns the images that cannot be used. */
  public static List<Unused> write(
      PhotoReading photos, PackLayout pack, List<Sample> samples, OutputFolder output)
      throws IOException {
    Engine engine = photos.engine();
    output.keepFolderPrivate();
    PartFiles files = new PartFiles(engine.sharedStorage(), output.staged("."), true);
    List<List<Sample>> shares =
        samples.get(0).origin().isSequential()
            ? List.of(samples)
            : Partitioning.ofFiles(engine, samples);
    List<Part> parts =
        IntStream.range(0, shares.size())
            .mapToObj(i -> new Part(PackLayout.partName(i, shares.size()), shares.get(i)))
            .toList();
    List<Unused> failures =
        photos
            .read(
                Partitioning.ofLength(parts, 1),
                Part::samples,
                (part, reader) ->
                    files.write(part.name, out -> pack.write(part.samples, reader, out)))
            .flatMap(failed -> failed)
            .collect("Packing");
    files.finish(parts.stream().map(Part::name).toList(), output);
    return failures;
  }
}
