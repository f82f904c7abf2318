package penumbra.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Among 100 people, splits five between two ids and moves a photo of five more to five others. It
 * takes minutes, and prints the table of docs/audit.md.
 */
@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
@EnabledIfSystemProperty(named = "penumbra.allPhotos", matches = "true")
class AuditPlantingsTest extends ModelFixture {
  private static final List<Integer> SEEDS = List.of(7101, 7102, 7103, 7104, 7105);
  private static final int PEOPLE = 100;
  private static final int PLANTED = 5;
  private static final int READ = 10;
  private static final int MUCT_CAMERAS = 5;

  /**
   * @param draw some of a person's photos; if they are split, it is at the middle
   * @param mostAnId how many photos an id has at most, before any is moved
   * @param floor the fewest of either kind that must be found
   */
  private record Trial(
      String name,
      PreparedFaces faces,
      BiFunction<List<String>, Random, List<String>> draw,
      int mostAnId,
      int floor) {}

  private static final class Tally {
    long duplicates;
    long mislabelled;
    final DoubleSummaryStatistics same = new DoubleSummaryStatistics();
    final DoubleSummaryStatistics different = new DoubleSummaryStatistics();
  }

  @Test
  void plantedErrorsAreWithinTheFirstTenAsFarAsTheMethodKnowsTheFaces() throws IOException {
    PreparedFaces muct = PreparedFaces.cut("muct", folder);
    List<Trial> trials =
        List.of(
            new Trial("MUCT, ten photos", muct, twoLights(5), 10, 23),
            new Trial("MUCT, four photos", muct, any(4), 4, 20),
            new Trial("MUCT, one photo", muct, twoLights(1), 1, 10),
            new Trial("LFW, embeddings", PreparedFaces.embedded("lfw"), any(7), 7, 22),
            new Trial("LFW", PreparedFaces.cut("lfw", folder), any(7), 7, 3));
    SoftAssertions softly = new SoftAssertions();
    for (Trial trial : trials) {
      Tally tally = new Tally();
      for (int seed : SEEDS) {
        audit(trial, new Random(seed), tally);
      }
      System.out.printf(
          Locale.ROOT,
          "| %s | %d | %d | %.1f | %.1f |%n",
          trial.name,
          tally.duplicates,
          tally.mislabelled,
          tally.same.getMin(),
          tally.different.getMax());
      softly
          .assertThat(Math.min(tally.duplicates, tally.mislabelled))
          .as(trial.name)
          .isGreaterThanOrEqualTo(trial.floor);
    }
    softly.assertAll();
  }

  private void audit(Trial trial, Random random, Tally tally) throws IOException {
    List<List<String>> people =
        trial.faces.shuffled(random).stream()
            .filter(photos -> photos.size() >= 3)
            .limit(PEOPLE)
            .map(photos -> trial.draw.apply(photos, random))
            .toList();
    Map<String, String> ids = new TreeMap<>();
    for (int person = 0; person < PEOPLE; person++) {
      String id = id(person);
      people.get(person).stream().limit(trial.mostAnId).forEach(photo -> ids.put(photo, id));
    }
    List<Set<String>> split = new ArrayList<>();
    List<Set<String>> joined = new ArrayList<>();
    List<String> moved = new ArrayList<>();
    for (int i = 0; i < PLANTED; i++) {
      List<String> photos = people.get(i);
      String again = "again" + i;
      photos.subList(photos.size() / 2, photos.size()).forEach(photo -> ids.put(photo, again));
      split.add(Set.of(id(i), again));
      moved.add(people.get(PLANTED + i).getLast());
      ids.put(moved.getLast(), id(2 * PLANTED + i));
      joined.add(Set.of(id(PLANTED + i), id(2 * PLANTED + i)));
    }

    Path out = fresh();
    Run.done("audit", "--gallery", trial.faces.source(ids, fresh()), "--out", out);

    List<List<String>> pairs = rows(out.resolve("duplicates.csv"));
    for (int place = 0; place < pairs.size(); place++) {
      Set<String> pair = Set.copyOf(pairs.get(place).subList(0, 2));
      double score = Double.parseDouble(pairs.get(place).get(2));
      if (split.contains(pair)) {
        tally.same.accept(score);
        tally.duplicates += place < READ ? 1 : 0;
      } else if (!joined.contains(pair)) {
        tally.different.accept(score);
      }
    }
    tally.mislabelled +=
        rows(out.resolve("mislabelled.csv")).stream()
            .limit(READ)
            .filter(row -> moved.stream().anyMatch(row.getFirst()::endsWith))
            .count();
  }

  private static BiFunction<List<String>, Random, List<String>> any(int count) {
    return (photos, random) -> {
      List<String> drawn = new ArrayList<>(photos);
      Collections.shuffle(drawn, random);
      return drawn.stream().limit(count).toList();
    };
  }

  /** So many under one of MUCT's lights, and then as many under the next. */
  private static BiFunction<List<String>, Random, List<String>> twoLights(int count) {
    return (photos, random) ->
        Stream.of(0, MUCT_CAMERAS)
            .map(first -> photos.subList(first, first + MUCT_CAMERAS))
            .flatMap(light -> any(count).apply(light, random).stream())
            .toList();
  }
}
