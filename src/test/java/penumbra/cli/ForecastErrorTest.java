package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Forecasts a gallery from a tenth of it, over several draws of the people. It takes minutes, and
 * prints the table of docs/scale.md.
 */
@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
@EnabledIfSystemProperty(named = "penumbra.allPhotos", matches = "true")
class ForecastErrorTest extends ModelFixture {
  private static final List<Integer> SEEDS = List.of(7201, 7202, 7203, 7204, 7205);
  private static final List<String> RATES =
      List.of("rank1", "fnir@1e-1", "fnir@1e-2", "fpir@1e-1", "fpir@1e-2");
  private static final int FACTOR = 10;
  private static final String TOO_EASY = "too easy";

  private record Draw(Path gallery, Path probes, Path distractors) {}

  private record Check(String measure, double forecast, double low, double high, double measured) {
    static Check of(List<String> row) {
      double[] figures = row.subList(4, 8).stream().mapToDouble(Double::parseDouble).toArray();
      return new Check(row.get(3), figures[0], figures[1], figures[2], figures[3]);
    }

    double error() {
      return Math.abs(forecast - measured);
    }

    boolean inBand() {
      return low <= measured && measured <= high;
    }
  }

  @ParameterizedTest
  @CsvSource({"lfw, false, 80, 160", "lfw, true, 80, 160", "muct, false, 12, 19"})
  void realPaddingIsForecastWithinItsBandsAndSyntheticPaddingIsNot(
      String set, boolean embedded, int mates, int strangers) throws IOException {
    PreparedFaces faces = embedded ? PreparedFaces.embedded(set) : PreparedFaces.cut(set, folder);
    List<Draw> draws = new ArrayList<>();
    List<Check> checks = new ArrayList<>();
    List<String> withheld = new ArrayList<>();
    for (int seed : SEEDS) {
      Draw draw = draw(faces, mates, strangers, new Random(seed));
      draws.add(draw);
      Path out = fresh();
      Run run = scale(draw, mates, out, "--distractors", draw.distractors);
      run.err().lines().filter(line -> line.contains(TOO_EASY)).forEach(withheld::add);
      rows(out.resolve("forecast.csv")).stream()
          .filter(row -> !row.getLast().isEmpty())
          .forEach(row -> checks.add(Check.of(row)));
    }
    System.out.printf("%s, %s%n", set, embedded ? "embeddings" : "local-dfr");
    RATES.forEach(rate -> System.out.println(line(rate, of(checks, rate))));
    withheld.forEach(System.out::println);

    // A few people may all be strong rivals by chance, so that their own kind seems too easy.
    assertThat(withheld).hasSizeLessThanOrEqualTo(1);
    int forecasts = SEEDS.size() - withheld.size();
    List<Check> rates = checks.stream().filter(check -> RATES.contains(check.measure)).toList();
    assertThat(rates).hasSize(forecasts * RATES.size());
    assertThat(rates).filteredOn(check -> !check.inBand()).hasSizeLessThan(rates.size() / 5);
    assertThat(percent(of(checks, "rank1"), Check::error).getAverage()).isLessThan(5);
    assertThat(of(checks, "modelBytes"))
        .hasSize(forecasts)
        .allSatisfy(
            size -> assertThat(size.forecast).isCloseTo(size.measured, withinPercentage(1)));
    scale(draws.getFirst(), mates, fresh()).refused(0, TOO_EASY);
  }

  /** Mates and distractors are enrolled from their first photo, and the mates' others sought. */
  private Draw draw(PreparedFaces faces, int mates, int strangers, Random random)
      throws IOException {
    List<List<String>> mated =
        faces.shuffled(random).stream().filter(photos -> photos.size() > 1).limit(mates).toList();
    // Anew, or the strangers would be those with one photo who were passed over.
    List<List<String>> others =
        faces.shuffled(random).stream().filter(photos -> !mated.contains(photos)).toList();
    Map<String, String> gallery = new TreeMap<>();
    Map<String, String> probes = new TreeMap<>();
    Map<String, String> distractors = new TreeMap<>();
    for (int person = 0; person < mates; person++) {
      String id = id(person);
      gallery.put(mated.get(person).getFirst(), id);
      mated.get(person).stream().skip(1).forEach(photo -> probes.put(photo, id));
    }
    for (int person = 0; person < others.size(); person++) {
      String id = id(mates + person);
      if (person < strangers) {
        others.get(person).forEach(photo -> probes.put(photo, id));
      } else {
        distractors.put(others.get(person).getFirst(), id);
      }
    }
    return new Draw(
        faces.source(gallery, fresh()),
        faces.source(probes, fresh()),
        faces.source(distractors, fresh()));
  }

  private static Run scale(Draw draw, int mates, Path out, Object... options) {
    return Run.done(
        join(
            options,
            "scale",
            "--gallery",
            draw.gallery,
            "--probes",
            draw.probes,
            "--sizes",
            mates + "," + FACTOR * mates,
            "--out",
            out));
  }

  private static String line(String rate, List<Check> checks) {
    DoubleSummaryStatistics errors = percent(checks, Check::error);
    return String.format(
        Locale.ROOT,
        "  %-9s  %.1f: %.1f, %.1f (%.0f)  %d of %d in the band",
        rate,
        percent(checks, Check::measured).getAverage(),
        errors.getAverage(),
        errors.getMax(),
        percent(checks, check -> check.high - check.low).getAverage(),
        checks.stream().filter(Check::inBand).count(),
        checks.size());
  }

  private static List<Check> of(List<Check> checks, String measure) {
    return checks.stream().filter(check -> check.measure.equals(measure)).toList();
  }

  private static DoubleSummaryStatistics percent(List<Check> checks, ToDoubleFunction<Check> rate) {
    return checks.stream().mapToDouble(rate).map(share -> 100 * share).summaryStatistics();
  }
}
