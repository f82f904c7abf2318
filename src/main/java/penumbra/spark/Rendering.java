package penumbra.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import penumbra.image.GreyImage;
import penumbra.image.codec.ImageEncoder;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.storage.PrivateFiles;
import penumbra.storage.Storage;

/** Writes synthetic photos as files, from the executors. */
public final class Rendering {
  public enum Format {
    PNG(".png"),
    PGM(".pgm");

    private final String extension;

    Format(String extension) {
      this.extension = extension;
    }

    /** The sample's file, relative to the folder. */
    public String file(Sample sample) {
      return sample.label().path() + extension;
    }
  }

  private Rendering() {}

  public static void write(Engine engine, List<Sample> samples, Path folder, Format format)
      throws IOException {
    PrivateFiles.closeFolder(engine.storage(), folder);
    Broadcasted<Storage> storage = engine.sharedStorage();
    List<List<Sample>> shares = Partitioning.ofFiles(engine, samples);
    engine
        .spread(shares, shares.size())
        .map(share -> write(storage.get(), share, folder, format))
        .collect("Rendering");
    // One task writes a share, in order, so its last file speaks for all.
    FileSystem files = engine.storage().fileSystem(folder);
    long missing = 0;
    for (List<Sample> share : shares) {
      Path last = Storage.resolve(folder, format.file(share.get(share.size() - 1)));
      missing += files.exists(last) ? 0 : 1;
    }
    PartFiles.requireNoneMissing(missing, shares.size(), Storage.show(folder));
  }

  private static int write(Storage storage, List<Sample> samples, Path folder, Format format) {
    for (Sample sample : samples) {
      GreyImage image = ((Origin.Synthetic) sample.origin()).render();
      try (OutputStream out =
          PrivateFiles.create(storage, Storage.resolve(folder, format.file(sample)))) {
        out.write(format == Format.PNG ? ImageEncoder.png(image) : ImageEncoder.pgm(image));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return samples.size();
  }
}
