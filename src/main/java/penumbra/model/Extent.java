package penumbra.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Whole records that follow one another in a segment, and so are read with one request. */
public record Extent(Segment segment, long offset, int length) implements Serializable {
  private static final int ENOUGH_BYTES = 4 << 20;

  /** The fewest reads that fetch these people, who are sorted by id, segment by segment. */
  public static List<Extent> covering(List<Entry> people) {
    Map<Segment, List<Extent>> bySegment = new LinkedHashMap<>();
    for (Entry person : people) {
      Extent next = person.extent();
      List<Extent> extents = bySegment.computeIfAbsent(next.segment, segment -> new ArrayList<>());
      Extent last = extents.isEmpty() ? null : extents.get(extents.size() - 1);
      if (last != null && last.end() == next.offset && next.end() - last.offset <= ENOUGH_BYTES) {
        extents.set(
            extents.size() - 1, new Extent(last.segment, last.offset, last.length + next.length));
      } else {
        extents.add(next);
      }
    }
    return bySegment.values().stream().flatMap(List::stream).toList();
  }

  /** The size of these people's records. */
  public static long bytes(List<Entry> people) {
    return people.stream().mapToLong(person -> person.extent().length).sum();
  }

  long end() {
    return offset + length;
  }
}
