package penumbra.data;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.Path;
import penumbra.image.Edit;
import penumbra.image.GreyImage;
import penumbra.image.ImageDecoder;
import penumbra.image.UnreadableImageException;

/** From samples to pixels. An instance belongs to one task. */
public final class SampleReader implements AutoCloseable {
  private static final Path ROOT = new Path("file:/");

  private final Storage storage;

  public SampleReader(Storage storage) {
    this.storage = storage;
  }

  public GreyImage read(Sample sample) throws UnreadableImageException {
    GreyImage image =
        sample.origin() instanceof Origin.Synthetic synthetic
            ? synthetic.face().render()
            : ImageDecoder.decode(content(sample.origin()));
    for (Edit edit : sample.edits()) {
      image = edit.apply(image);
    }
    return image;
  }

  private byte[] content(Origin origin) throws UnreadableImageException {
    if (origin instanceof Origin.Bytes bytes) {
      return bytes.content();
    }
    try (InputStream in = storage.open(Storage.resolve(ROOT, ((Origin.File) origin).location()))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UnreadableImageException("cannot be read: " + e);
    }
  }

  @Override
  public void close() {}
}
