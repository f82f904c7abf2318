package penumbra.light;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import penumbra.face.Face;
import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.image.codec.Pictures;
import penumbra.linalg.Matrix;
import penumbra.linalg.Span;
import penumbra.linalg.Vectors;
import penumbra.recipe.Recipe;

/**
 * What each part of relighting is worth to {@code dfr}, from one photo a person. It varies what no
 * recipe can, so it does its own matching. It prints the figures that the docs quote.
 */
@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RelightingAccuracyTest {
  private static final Recipe DFR = Recipe.parse("dfr");
  private static final Resize WORKING = new Resize(new Size(48, 42));
  private static final Placement BETWEEN = new Placement(0.25, 0.235, 0.75);
  private static final Placement PIE = new Placement(0.28, 0.23, 0.74);
  private static final RelightTuning FIRST = RelightTuning.numbered(1);
  private static final RelightTuning SECOND = RelightTuning.numbered(2);
  private static final String FRONTAL = "A+000E+00";
  private static final Set<String> ONE_SIDE =
      Set.of("f02", "f03", "f04", "f05", "f10", "f18", "f19");
  private static final Set<String> OTHER_SIDE = Set.of("f13", "f14", "f15", "f16", "f17", "f22");

  private record Photo(String person, String light, GreyImage image, float[] vector) {}

  /** The lights of the gallery and of the probe, and whether the probe was named. */
  private record Search(Set<String> lights, boolean right) {
    boolean isAcrossSides() {
      return !Collections.disjoint(lights, ONE_SIDE) && !Collections.disjoint(lights, OTHER_SIDE);
    }
  }

  private List<Photo> pie;
  private List<Photo> yale;

  @BeforeAll
  void read() throws Exception {
    pie = read("pie", "f\\d+", image -> image);
    yale = read("CroppedYale", "A[-+]\\d+E[-+]\\d+", image -> image);
  }

  @Test
  void thePresetRecognisesPieFromAnyOneLightAndYaleFromTheFront() {
    Function<Photo, Matrix> preset = photo -> DFR.vectors(Face.of(photo.image), true);
    assertThat(print("dfr, PIE", acrossLights(preset))).isGreaterThan(92);
    assertThat(print("dfr, Yale", rank1(yale, FRONTAL, preset))).isGreaterThan(82);
  }

  @Test
  void mostErrorsOnPieAreBetweenOppositeLights() {
    List<Search> all = fromEachLight(photo -> DFR.vectors(Face.of(photo.image), true));
    Map<Boolean, List<Search>> across =
        all.stream().collect(Collectors.partitioningBy(Search::isAcrossSides));
    print("opposite lights", percent(across.get(true), Search::right));
    print("other lights", percent(across.get(false), Search::right));
    List<Search> errors = all.stream().filter(search -> !search.right).toList();
    assertThat(print("errors between opposite lights", percent(errors, Search::isAcrossSides)))
        .isGreaterThan(50);
  }

  @Test
  void everyPartOfTheSecondTuningHelpsOnPie() {
    double all = row("all", BETWEEN, SECOND);
    FaceModel face = SECOND.face();
    float stray = SECOND.stray();
    double reach = SECOND.reach();
    assertThat(
            List.of(
                row("first tuning", Placement.TIGHT, FIRST),
                row("first tuning, placed for PIE", PIE, FIRST),
                row("first tuning, placed between", BETWEEN, FIRST),
                row("placed for Yale", Placement.TIGHT, SECOND),
                row("placed for PIE", PIE, SECOND),
                row(
                    "no mirror",
                    BETWEEN,
                    new RelightTuning(face, stray, reach, 0, SECOND.softness())),
                row(
                    "no mirror or refit",
                    BETWEEN,
                    new RelightTuning(face, 0, 0, 0, SECOND.softness())),
                row(
                    "hard shading",
                    BETWEEN,
                    new RelightTuning(face, stray, reach, SECOND.mirror(), 0)),
                row(
                    "average relief",
                    BETWEEN,
                    new RelightTuning(
                        FIRST.face(), stray, reach, SECOND.mirror(), SECOND.softness()))))
        .allMatch(without -> without < all);
  }

  @Test
  void theAlbedoOfAFrontalPhotoWouldCloseTheGapToThePaper() {
    Relighter relighter = new Relighter(BETWEEN, 0.1, SECOND);
    Map<String, List<GreyImage>> copies =
        under(pie, "f11").stream()
            .collect(Collectors.toMap(Photo::person, p -> relighter.copies(p.image)));
    assertThat(print("frontal albedo", acrossLights(p -> samples(p, copies.get(p.person)))))
        .isGreaterThan(99);
  }

  @Test
  void smallImagesCostYaleAFewPoints() throws Exception {
    List<Photo> small = read("CroppedYale", "A[-+]\\d+E[-+]\\d+", new Resize(new Size(32, 32)));
    Function<Photo, Matrix> preset = photo -> DFR.vectors(Face.of(photo.image), true);
    for (String light : List.of(FRONTAL, "A+050E+00", "A-070E+00")) {
      double whole = print("Yale from " + light, rank1(yale, light, preset));
      assertThat(print("the same at 32x32", rank1(small, light, preset))).isGreaterThan(whole - 6);
    }
  }

  /** Prints the rates on both sets, and returns PIE's. */
  private double row(String name, Placement placement, RelightTuning tuning) {
    Relighter relighter = new Relighter(placement, 0.1, tuning);
    Function<Photo, Matrix> enrol = photo -> samples(photo, relighter.copies(photo.image));
    print(name + ", Yale", rank1(yale, FRONTAL, enrol));
    return print(name + ", PIE", acrossLights(enrol));
  }

  private double acrossLights(Function<Photo, Matrix> enrol) {
    return percent(fromEachLight(enrol), Search::right);
  }

  private List<Search> fromEachLight(Function<Photo, Matrix> enrol) {
    return pie.stream()
        .map(Photo::light)
        .distinct()
        .flatMap(light -> search(pie, light, enrol).stream())
        .toList();
  }

  private static Matrix samples(Photo photo, List<GreyImage> copies) {
    return Matrix.stack(
        Stream.concat(Stream.of(photo.image), copies.stream())
            .map(image -> DFR.vectors(Face.of(image), false))
            .toList());
  }

  private static double rank1(List<Photo> photos, String light, Function<Photo, Matrix> enrol) {
    return percent(search(photos, light, enrol), Search::right);
  }

  /** The photos under one light are the gallery, and their people's other photos are probes. */
  private static List<Search> search(
      List<Photo> photos, String light, Function<Photo, Matrix> enrol) {
    List<Photo> gallery = under(photos, light);
    List<String> people = gallery.stream().map(Photo::person).toList();
    List<Photo> probes =
        photos.stream().filter(p -> !p.light.equals(light) && people.contains(p.person)).toList();
    Matrix vectors = Matrix.ofRows(probes.stream().map(Photo::vector).toList());
    double[] best = new double[probes.size()];
    String[] named = new String[probes.size()];
    for (Photo photo : gallery) {
      Matrix samples = enrol.apply(photo);
      samples.normalizeRows();
      Matrix along = vectors.timesTransposed(Span.orthonormal(samples));
      for (int i = 0; i < best.length; i++) {
        float[] row = along.row(i);
        double energy = Vectors.dot(row, 0, row, 0, row.length);
        if (energy > best[i]) {
          best[i] = energy;
          named[i] = photo.person;
        }
      }
    }
    return IntStream.range(0, best.length)
        .mapToObj(i ->
            new Search(Set.of(light, probes.get(i).light), probes.get(i).person.equals(named[i])))
        .toList();
  }

  private static double percent(List<Search> searches, Predicate<Search> test) {
    return 100.0 * searches.stream().filter(test).count() / searches.size();
  }

  private static List<Photo> under(List<Photo> photos, String light) {
    return photos.stream().filter(photo -> photo.light.equals(light)).toList();
  }

  private static List<Photo> read(String folder, String lights, Filter edit) throws Exception {
    List<Photo> photos = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(System.getenv("PENUMBRA_DATA"), folder))) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        String light = name.replaceFirst(".*(" + lights + ")\\.pgm$", "$1");
        if (!light.equals(name)) {
          GreyImage image = WORKING.apply(edit.apply(Pictures.decode(Files.readAllBytes(file))));
          String person = file.getName(file.getNameCount() - 2).toString();
          photos.add(new Photo(person, light, image, DFR.vectors(Face.of(image), false).row(0)));
        }
      }
    }
    return photos;
  }

  private static double print(String name, double figure) {
    System.out.printf(Locale.ROOT, "%8.3f  %s%n", figure, name);
    return figure;
  }
}
