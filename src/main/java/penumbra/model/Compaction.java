package penumbra.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import penumbra.match.Scorer;

/**
 * Keeps a model quick to read after many changes. A search reads block after block of people in
 * order of id, which takes many small requests once segments are tiny or interleave.
 */
final class Compaction {
  private static final int SMALL_READ = 512 << 10;
  private static final int LEAST_SEGMENTS = 32;

  /** What opening a segment and reading its index costs, in reads. */
  private static final int READS_A_SEGMENT = 8;

  /** So great that merged segments are not soon merged again. */
  private static final int LEAST_GAIN = 8;

  private Compaction() {}

  /** The segments that are worth merging now, if any. */
  static Set<Segment> worthMerging(List<Entry> people) {
    Map<Segment, BitSet> blocks = new HashMap<>();
    for (int place = 0; place < people.size(); place++) {
      blocks
          .computeIfAbsent(people.get(place).extent().segment(), segment -> new BitSet())
          .set(place / Scorer.BLOCK);
    }
    Set<Segment> scattered = new HashSet<>();
    BitSet touched = new BitSet();
    long bytes = 0;
    long readsNow = 0;
    for (Map.Entry<Segment, BitSet> segment : blocks.entrySet()) {
      int reads = segment.getValue().cardinality();
      if (segment.getKey().bytes() / reads < SMALL_READ) {
        scattered.add(segment.getKey());
        touched.or(segment.getValue());
        bytes += segment.getKey().bytes();
        readsNow += reads + READS_A_SEGMENT;
      }
    }
    long readsThen =
        touched.cardinality() + READS_A_SEGMENT * (1 + bytes / SegmentWriter.ENOUGH_BYTES);
    return scattered.size() >= LEAST_SEGMENTS && readsNow >= LEAST_GAIN * readsThen
        ? scattered
        : Set.of();
  }

  /** Cuts people who are sorted by id into even runs that each make a segment. */
  static List<List<Extent>> segmentSized(List<Entry> people) {
    long total = Extent.bytes(people);
    // Rounded, so that a full segment that loses one person is not split.
    long share = total / Math.max(1, Math.round((double) total / SegmentWriter.ENOUGH_BYTES));
    List<List<Extent>> runs = new ArrayList<>();
    int first = 0;
    long bytes = 0;
    for (int end = 1; end <= people.size(); end++) {
      bytes += people.get(end - 1).extent().length();
      if (bytes >= share || end == people.size()) {
        runs.add(Extent.covering(people.subList(first, end)));
        first = end;
        bytes = 0;
      }
    }
    return runs;
  }
}
