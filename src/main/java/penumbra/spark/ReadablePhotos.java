package penumbra.spark;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import penumbra.data.Person;
import penumbra.data.Sample;
import penumbra.data.Unused;
import penumbra.image.GreyImage;
import penumbra.image.UnreadableImageException;

/** One person's images, decoded one at a time. Those that fail are added to a list instead. */
final class ReadablePhotos implements Iterator<GreyImage> {
  private final Iterator<Sample> samples;
  private final Photos.Reader reader;
  private final List<Unused> failures;
  private @Nullable GreyImage ahead;

  ReadablePhotos(Person person, Photos.Reader reader, List<Unused> failures) {
    samples = person.photos().iterator();
    this.reader = reader;
    this.failures = failures;
  }

  @Override
  public boolean hasNext() {
    while (ahead == null && samples.hasNext()) {
      Sample sample = samples.next();
      try {
        ahead = reader.read(sample);
      } catch (UnreadableImageException e) {
        failures.add(Unused.failed(sample.label().path(), String.valueOf(e.getMessage())));
      }
    }
    return ahead != null;
  }

  @Override
  public GreyImage next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    GreyImage image = Objects.requireNonNull(ahead);
    ahead = null;
    return image;
  }
}
