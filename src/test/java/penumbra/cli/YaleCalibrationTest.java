package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import penumbra.eval.measure.Estimate;
import penumbra.eval.measure.Interval;
import penumbra.eval.measure.Resampling;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.image.codec.ImageEncoder;
import penumbra.source.Person;
import penumbra.source.Sample;
import penumbra.source.Sources;
import penumbra.spark.Engine;

/**
 * Half of Yale B's people are enrolled from one frontal photo, and calibrated on their others. The
 * other half then come as strangers, and the halves swap. Prints the figures in the manual.
 */
@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
class YaleCalibrationTest extends ModelFixture {
  private static final String FRONTAL = "A+000E+00";

  private final Path data = Path.of(System.getenv("PENUMBRA_DATA")).toAbsolutePath();
  private final Decisions searches = new Decisions();
  private final Decisions claims = new Decisions();
  private final Decisions nonFaces = new Decisions();

  private record Decisions(List<String> people, List<String> words) {
    Decisions() {
      this(new ArrayList<>(), new ArrayList<>());
    }

    void add(String probe, String decision) {
      people.add(String.valueOf(Path.of(probe).getParent()));
      words.add(decision);
    }

    void assertNear(String name, double wanted) {
      Estimate rate = Resampling.share(people, i -> words.get(i).equals("match"));
      Interval range = rate.interval().orElseThrow();
      System.out.printf(
          Locale.ROOT,
          "%s wanted %s, achieved %.5f (%.5f to %.5f) on %d%n",
          name,
          wanted,
          rate.value(),
          range.low(),
          range.high(),
          rate.attempts());
      assertThat(words).containsOnly("match", "unknown");
      assertThat(rate.value()).isBetween(wanted / 3, 1.5 * wanted);
    }
  }

  @Test
  void strangersMatchAtTheWantedRatesAndNonFacesNever() throws IOException {
    String yale = data.resolve("CroppedYale").toString();
    List<Person> people =
        Person.group(new Sources(Engine.configuredStorage()).list(yale).samples());
    tryOut(people.subList(0, 19), people.subList(19, 38));
    tryOut(people.subList(19, 38), people.subList(0, 19));
    searches.assertNear("FPIR", 0.01);
    claims.assertNear("FMR", 0.001);
    System.out.println(nonFaces.words.size() + " searches for noise and other pictures");
    assertThat(nonFaces.words).hasSizeGreaterThan(200).containsOnly("unknown", "no_face");
  }

  @Test
  void theLookAlikesOfPieAreNotTakenForOnePerson() throws Exception {
    List<String> rows =
        RealFaces.pie().faces().stream()
            .map(face -> Path.of(face.file()).toAbsolutePath() + "," + face.subject())
            .toList();
    enrolled(list(rows.stream().filter(row -> row.contains("f11.pgm")).toList()));
    Path others = list(rows.stream().filter(row -> !row.contains("f11.pgm")).toList());
    assertThat(Run.done("calibrate", "--model", model, "--probes", others).out()).contains("FPIR");
  }

  private void tryOut(List<Person> enrolled, List<Person> strangers) throws IOException {
    model = fresh();
    List<String> known = rowsOf(enrolled);
    enrolled(list(known.stream().filter(row -> row.contains(FRONTAL)).toList()));
    Path others = list(known.stream().filter(row -> !row.contains(FRONTAL)).toList());
    System.out.print(Run.done("calibrate", "--model", model, "--probes", others).out());

    identify(list(rowsOf(strangers)), searches);
    identify(noise(), nonFaces);
    identify(data.resolve("formats"), nonFaces);
    List<String> pairs = new ArrayList<>();
    for (String row : rowsOf(strangers)) {
      String path = row.substring(0, row.lastIndexOf(','));
      enrolled.forEach(person -> pairs.add(path + "," + person.subject()));
    }
    Path out = fresh();
    Run.done("verify", "--model", model, "--pairs", list(pairs), "--out", out);
    rows(out.resolve("verdicts.csv")).forEach(row -> claims.add(row.get(0), row.get(3)));
  }

  private void identify(Path probes, Decisions decisions) throws IOException {
    candidates(probes, "--model", model, "--top", 1)
        .forEach(row -> decisions.add(row.get(0), row.get(2)));
  }

  private List<String> rowsOf(List<Person> people) {
    return people.stream()
        .flatMap(person -> person.photos().stream())
        .map(Sample::label)
        .map(label -> data.resolve("CroppedYale").resolve(label.path()) + "," + label.subject())
        .toList();
  }

  /** From blotches to grain, since every image is resized to the same. */
  private Path noise() throws IOException {
    Path noise = Files.createDirectory(fresh());
    SplittableRandom random = new SplittableRandom(0);
    for (int side = 4; side < 204; side += 4) {
      GreyImage image = new GreyImage(new Size(side, side));
      for (int i = 0; i < image.pixels().length; i++) {
        image.pixels()[i] = random.nextInt(256);
      }
      Files.write(noise.resolve(side + ".pgm"), ImageEncoder.pgm(image));
    }
    return noise;
  }
}
