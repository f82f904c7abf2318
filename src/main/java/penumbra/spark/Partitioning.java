package penumbra.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import penumbra.source.Person;
import penumbra.source.Sample;

/** Cuts work into shares of neighbours, each a serialisable copy. */
public final class Partitioning {
  private static final int FILES_A_TASK = 5000;

  private static final long HELD_BYTES_A_SHARE = 64 << 20;

  private Partitioning() {}

  /** One share a task, for a stage that only reads or writes each file. */
  static <T> List<List<T>> ofFiles(Engine engine, List<T> files) {
    return balanced(
        files, engine.partitionsFor(files.size(), files.size() / FILES_A_TASK), file -> 1);
  }

  /** One share a task, of about equally many photos, given that there should be {@code least}. */
  public static List<List<Person>> ofPeople(Engine engine, List<Person> people, long least) {
    return balanced(
        people, engine.partitionsFor(people.size(), least), person -> person.photos().size());
  }

  /** The rest of some photos that carry their bytes, as they come, in shares that fit a task. */
  static Stream<List<Sample>> ofHeld(Iterator<Sample> samples, int length) {
    return Stream.generate(
            () -> {
              List<Sample> share = new ArrayList<>();
              for (long bytes = 0;
                  samples.hasNext() && share.size() < length && bytes < HELD_BYTES_A_SHARE; ) {
                share.add(samples.next());
                bytes += CallersPhotos.bytes(share.get(share.size() - 1)).length;
              }
              return share;
            })
        .takeWhile(share -> !share.isEmpty());
  }

  public static <T> List<List<T>> ofLength(List<T> values, int length) {
    return ofLength(values.iterator(), length).toList();
  }

  /** The rest of some values, as they come. */
  static <T> Stream<List<T>> ofLength(Iterator<T> values, int length) {
    return Stream.generate(() -> Rdd.stream(values).limit(length).toList())
        .takeWhile(share -> !share.isEmpty());
  }

  /** At most {@code count} shares, of about equal weight. */
  static <T> List<List<T>> balanced(List<T> values, int count, ToLongFunction<T> weight) {
    long left = values.stream().mapToLong(weight).sum();
    List<List<T>> shares = new ArrayList<>();
    int next = 0;
    for (int remaining = count; next < values.size(); remaining--) {
      List<T> share = new ArrayList<>();
      long taken = 0;
      do {
        taken += weight.applyAsLong(values.get(next));
        share.add(values.get(next++));
      } while (next < values.size()
          && (remaining == 1
              || (2 * taken + weight.applyAsLong(values.get(next))) * remaining <= 2 * left));
      left -= taken;
      shares.add(share);
    }
    return shares;
  }
}
