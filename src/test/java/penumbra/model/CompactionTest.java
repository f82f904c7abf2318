package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class CompactionTest {
  private static final int RECORD = 20_000;
  private static final int PEOPLE = 64_000;

  /** People in order of id, spread evenly over so many segments. */
  private static List<Entry> people(int segments, IntUnaryOperator segmentOf) {
    Map<Integer, Long> filled = new HashMap<>();
    List<Entry> people = new ArrayList<>();
    for (int place = 0; place < PEOPLE; place++) {
      int number = segmentOf.applyAsInt(place);
      FileName name = new FileName(FileName.Kind.SEGMENT, 1, number);
      Segment segment = new Segment(name, (long) RECORD * PEOPLE / segments);
      long offset = filled.merge(number, (long) RECORD, Long::sum) - RECORD;
      people.add(new Entry("", new long[0], false, new Extent(segment, offset, RECORD)));
    }
    return people;
  }

  @Test
  void segmentsThatAreReadInLongRunsAreLeftAlone() {
    assertThat(Compaction.worthMerging(people(40, place -> place / 1600))).isEmpty();
    assertThat(Compaction.worthMerging(people(40, place -> place / 6400 * 4 + place % 4)))
        .isEmpty();
  }

  @Test
  void segmentsThatAllInterleaveAreMerged() {
    assertThat(Compaction.worthMerging(people(40, place -> place % 40))).hasSize(40);
  }

  @Test
  void rewrittenPeopleAreCutIntoEvenSegmentsAndReadInFewRequests() {
    List<List<Extent>> runs = Compaction.segmentSized(people(40, place -> place / 1600));
    // 1.28 GB is 38.1 times 32 MiB, and each run is 8 reads of 4 MiB with a rest or two.
    assertThat(runs).hasSize(38).allSatisfy(run -> assertThat(run).hasSizeBetween(8, 11));
    assertThat(runs.stream().flatMap(List::stream).mapToLong(Extent::length).sum())
        .isEqualTo((long) RECORD * PEOPLE);
  }
}
