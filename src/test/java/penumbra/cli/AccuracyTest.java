package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import penumbra.cli.RealFaces.Face;
import penumbra.image.GreyImage;
import penumbra.image.Resize;
import penumbra.image.Size;

/**
 * Floors under the accuracy on real faces. With {@code -Dpenumbra.allPhotos=true} it prints the
 * figures that the docs quote; without, the longest trials take a third of their lights or probes.
 */
@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AccuracyTest {
  private static final String LOCAL = "local-dfr";
  private static final String DFR_STAGES = "resize(48x42) | relight | equalize | resize(24x21)";
  private static final int EVERY = Boolean.getBoolean("penumbra.allPhotos") ? 1 : 3;

  private RealFaces frontal;
  private RealFaces others;
  private RealFaces half;
  private RealFaces otherHalf;

  @BeforeAll
  void readYale() throws Exception {
    frontal = RealFaces.list("yale-single-gallery");
    others = RealFaces.list("yale-single-probes");
    half = RealFaces.list("yale-half-gallery");
    otherHalf = RealFaces.list("yale-half-probes");
  }

  @Test
  void localDfrRecognisesYaleAndOrl() throws Exception {
    atLeast(100 - 500.0 / 2376, "yale-single", frontal.rank1(LOCAL, others));
    atLeast(99.9, "yale-half", half.rank1(LOCAL, otherHalf));
    atLeast(96.5, "orl", RealFaces.list("orl-gallery").rank1(LOCAL, RealFaces.list("orl-probes")));
  }

  @Test
  void localDfrRecognisesPieFromAnyOneLight() throws Exception {
    RealFaces pie = RealFaces.pie();
    double sum = 0;
    for (int light = 0; light < 21; light += EVERY) {
      Face face = pie.faces().get(light);
      Predicate<Face> lit = f -> Path.of(f.file()).endsWith(Path.of(face.file()).getFileName());
      sum += pie.where(lit).rank1(LOCAL, pie.where(lit.negate()));
    }
    atLeast(EVERY == 1 ? 99.37 : 99, "PIE", sum * EVERY / 21);
  }

  @Test
  void dfrRecognisesYaleAndOwesMuchOfItToRelighting() {
    atLeast(97.5, "dfr yale-half", half.rank1("dfr", otherHalf));
    double plain = frontal.rank1(DFR_STAGES.replace("relight |", "") + " | ksvd", others);
    atLeast(Math.max(70, plain + 25), "dfr yale-single", frontal.rank1("dfr", others));
  }

  @Test
  void slrbRecognisesYaleFromOnePhoto() {
    atLeast(97, "slrb yale-single", frontal.rank1("slrb", others));
  }

  @Test
  void localDfrBearsSloppyCropsAndPoorImages() {
    Distortions by = new Distortions();
    bears(99, "shift 3", image -> by.shifted(image, 3));
    bears(98, "shift 6", image -> by.shifted(image, 6));
    bears(97, "shift 9", image -> by.shifted(image, 9));
    bears(99, "scale 5%", image -> by.scaled(image, 0.05));
    bears(97, "roll 5 degrees", image -> by.rolled(image, 5));
    bears(94.5, "JPEG quality 30", image -> Distortions.jpeg(image, 0.3f));
    bears(97, "32x28", new Resize(new Size(32, 28))::apply);
    bears(83, "24x21", new Resize(new Size(24, 21))::apply);
  }

  @ParameterizedTest
  @CsvSource({"resize(64x56) | patches, 0.5", DFR_STAGES + " | ksvd, 7"})
  void peopleWithOnePhotoLoseLittleToPeopleWithThirty(String method, double mostLost) {
    Predicate<Face> sparse = face -> face.subject().hashCode() % 2 == 0;
    RealFaces unseen = otherHalf.where(face -> !face.file().contains("A+000E+00"));
    RealFaces mixed = frontal.where(sparse).plus(half.where(sparse.negate()));
    double amongEquals = frontal.rank1(method, unseen.where(sparse));
    print(method + ": one among ones", amongEquals);
    String fair = method + "(fair=true)";
    String plain = method + "(fair=false)";
    atLeast(
        amongEquals - mostLost,
        fair + ": one among mixed",
        mixed.rank1(fair, unseen.where(sparse)));
    print(plain + ": one among mixed", mixed.rank1(plain, unseen.where(sparse)));
    for (String variant : List.of(fair, plain)) {
      print(variant + ": many among mixed", mixed.rank1(variant, unseen.where(sparse.negate())));
    }
  }

  @Test
  void noiseScoresBelowATypicalStrangerAndOneThresholdServesEveryLight() {
    Predicate<Face> enrolled = face -> face.subject().hashCode() % 2 == 0;
    RealFaces gallery = frontal.where(enrolled);
    double[] strangers = gallery.bestScores(LOCAL, others.where(enrolled.negate()));
    double[] own = gallery.bestScores(LOCAL, others.where(enrolled));
    double threshold = strangers[strangers.length * 99 / 100];
    print("threshold that 1% of strangers pass", threshold);
    atLeast(
        80,
        "own probes that pass it",
        100.0 * Arrays.stream(own).filter(score -> score > threshold).count() / own.length);

    Random random = new Random(0);
    List<Face> noise = new ArrayList<>();
    for (int side = 4; side <= 200; side += 2) {
      GreyImage image = new GreyImage(new Size(side, side));
      for (int i = 0; i < side * side; i++) {
        image.pixels()[i] = random.nextInt(256);
      }
      noise.add(new Face("noise", "", image));
    }
    double[] scores = gallery.bestScores(LOCAL, new RealFaces(noise));
    print("highest noise", scores[scores.length - 1]);
    print("median stranger", strangers[strangers.length / 2]);
    assertThat(scores[scores.length - 1]).isLessThan(strangers[strangers.length / 2]);
  }

  private void bears(double least, String name, UnaryOperator<GreyImage> edit) {
    RealFaces some =
        others.where(face -> Path.of(face.file()).getFileName().toString().hashCode() % EVERY == 0);
    atLeast(EVERY == 1 ? least : least - 1, name, frontal.rank1(LOCAL, some.edited(edit)));
  }

  private static void atLeast(double least, String name, double figure) {
    print(name, figure);
    assertThat(figure).as(name).isGreaterThanOrEqualTo(least);
  }

  private static void print(String name, double figure) {
    System.out.printf(Locale.ROOT, "%8.3f  %s%n", figure, name);
  }
}
