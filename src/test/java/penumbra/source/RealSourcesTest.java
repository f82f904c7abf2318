package penumbra.source;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
class RealSourcesTest extends SourceFixture {
  private static final String DATA = System.getenv("PENUMBRA_DATA");

  @Test
  void extendedYaleBHasItsPublishedPeopleAndSubsets() {
    Listing yale = sources.list(DATA + "/CroppedYale");
    assertThat(Person.group(yale.samples())).hasSize(38);
    assertThat(
            yale.samples().stream()
                .collect(groupingBy(sample -> sample.label().metadata().get("subset"), counting())))
        .isEqualTo(Map.of("1", 263L, "2", 456L, "3", 455L, "4", 526L, "5", 714L));
    assertThat(read(yale)).allMatch(row -> row.matches(".*\\|\\d+"));
  }

  @Test
  void everySampleOfAFormatIsRead() {
    assertThat(read(sources.list(DATA + "/formats")))
        .hasSizeGreaterThan(70)
        .allMatch(row -> row.matches(".*\\|\\d+"));
  }
}
