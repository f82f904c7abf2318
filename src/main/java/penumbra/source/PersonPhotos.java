package penumbra.source;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.image.UnreadableImageException;

/** One person's photos, each read and described on demand. Those that fail are listed instead. */
public final class PersonPhotos<T> implements Iterator<T> {
  private final String subject;
  private final Iterator<Sample> samples;
  private final FaceReader reader;
  private final Function<Face, T> describe;
  private final List<Unused> failures = new ArrayList<>();
  private @Nullable T ahead;

  public PersonPhotos(Person person, FaceReader reader, Function<Face, T> describe) {
    subject = person.subject();
    samples = person.photos().iterator();
    this.reader = reader;
    this.describe = describe;
  }

  public String subject() {
    return subject;
  }

  /** Of the photos that have been passed. */
  public List<Unused> failures() {
    return failures;
  }

  /** All that are left. */
  public List<T> toList() {
    List<T> all = new ArrayList<>();
    forEachRemaining(all::add);
    return all;
  }

  @Override
  public boolean hasNext() {
    while (ahead == null && samples.hasNext()) {
      Sample sample = samples.next();
      try {
        ahead = reader.read(sample, Face.Wanted.ONLY, describe).get(0);
      } catch (UnreadableImageException e) {
        failures.add(Unused.failed(sample.label(), String.valueOf(e.getMessage())));
      }
    }
    return ahead != null;
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    T photo = Objects.requireNonNull(ahead);
    ahead = null;
    return photo;
  }
}
