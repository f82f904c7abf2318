package penumbra.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.data.Sample;
import penumbra.data.Storage;
import penumbra.data.SyntheticPeople;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.image.Size;
import penumbra.report.CsvTable;
import penumbra.spark.Engine;
import penumbra.spark.Rendering;
import penumbra.spark.Rendering.Format;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    name = "synth",
    description = {
      "Makes synthetic people, for trying speed and plumbing.",
      "Writes a folder a person; gallery.csv lists each one's first photo, lit from the front, and probes.csv the others."
    },
    footer = "  submit.sh synth --people 100 --images 5 --out faces")
final class SynthCommand extends Command {
  private static final int MOST_IMAGES = 5_000_000;

  /** Says that the folder is not whole, and keeps a second run out of it. */
  private static final String UNFINISHED = "_UNFINISHED";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private String out;

  @Option(names = "--people", paramLabel = "N", description = "How many (default: 40).")
  private int people = 40;

  @Option(names = "--images", paramLabel = "N", description = "Photos a person (default: 10).")
  private int images = 10;

  @Option(names = "--size", paramLabel = "HxW", description = "Height and width (default: 96x84).")
  private String size = "96x84";

  @Option(names = "--format", paramLabel = "png|pgm", description = "Of the images (default: png).")
  private Format format = Format.PNG;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Another seed gives other people (default: 0).")
  private long seed;

  @Mixin private SparkOptions spark;

  @Override
  public Integer call() throws IOException {
    if (people < 1 || images < 1 || (long) people * images > MOST_IMAGES) {
      throw new UsageException(
          "Give --people and --images of at least 1, and at most "
              + MOST_IMAGES
              + " images in all.");
    }
    SyntheticPeople source = new SyntheticPeople(seed, size());
    Path folder = storage().locate(out);
    FileSystem files = storage().fileSystem(folder);
    requireEmpty(folder);
    if (!files.mkdirs(folder)) {
      throw new InputException("Cannot create '" + out + "'. Give another folder with --out.");
    }
    Path unfinished = Storage.resolve(folder, UNFINISHED);
    try (Engine engine = spark.start(this)) {
      requireEmpty(folder);
      storage().create(unfinished).close();
      Rendering.write(engine, source.samples(people, 0, images), folder, format);
    }
    writeList(Storage.resolve(folder, "gallery.csv"), source.samples(people, 0, 1));
    writeList(Storage.resolve(folder, "probes.csv"), source.samples(people, 1, images));
    files.delete(unfinished, false);
    terminal()
        .result(
            "Wrote %d images of %d synthetic people: %s",
            people * images, people, Storage.show(folder));
    return Exit.DONE;
  }

  private void requireEmpty(Path folder) throws IOException {
    if (!storage().names(folder).isEmpty()) {
      throw new UsageException(
          "'" + out + "' is not empty. Give a new or empty folder with --out.");
    }
  }

  private Size size() {
    if (size.matches("[1-9]\\d{1,3}x[1-9]\\d{1,3}")) {
      Size parsed = Size.parse(size);
      if (Math.max(parsed.height(), parsed.width()) <= 1024) {
        return parsed;
      }
    }
    throw new UsageException(
        "--size is '" + size + "'. Give HEIGHTxWIDTH, each 10 to 1024, such as 96x84.");
  }

  private void writeList(Path file, List<Sample> samples) throws IOException {
    try (CsvTable table = new CsvTable(storage().create(file))) {
      table.add("path", "subject_id", "azimuth", "elevation");
      for (Sample sample : samples) {
        Map<String, String> light = sample.label().metadata();
        table.add(
            format.file(sample),
            sample.label().subject(),
            light.get("azimuth"),
            light.get("elevation"));
      }
    }
  }
}
