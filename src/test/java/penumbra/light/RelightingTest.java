package penumbra.light;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.linalg.Vectors;
import penumbra.recipe.Recipe;

class RelightingTest {
  private static final Size SIZE = new Size(48, 42);
  private static final AlbedoFilter FILTER =
      new AlbedoFilter(SIZE, Placement.TIGHT, RelightTuning.numbered(1));
  private static final float[] ALBEDO = FaceModel.AVERAGE.albedo(SIZE, Placement.TIGHT);
  private static final Relighter RELIGHTER = new Relighter(0.215, 0.235, 0.78, 0.1, 2);

  @Test
  void aSlopeIsShadedByLambertsLaw() {
    // It rises to the right at 45°, and so faces the left.
    Surface slope = new Surface(new Size(2, 3), new float[] {0, 1, 2, 0, 1, 2});
    assertThat(slope.shading(Light.at(45, 0))[1]).isCloseTo(1, within(1e-6f));
    assertThat(slope.shading(Light.at(0, 60))[1]).isCloseTo(0.35355f, within(1e-5f));
    assertThat(slope.shading(Light.at(-60, 0))).containsOnly(0);
  }

  @Test
  void aWallCastsAShadowAsLongAsItIsHighUnderLightAt45Degrees() {
    float[] depth = new float[12];
    depth[2] = 5;
    float[] shading = new Surface(new Size(1, 12), depth).shadowedShading(Light.at(45, 0));
    assertThat(Arrays.copyOfRange(shading, 3, 7)).containsOnly(new float[] {0}, within(1e-5f));
    assertThat(Arrays.copyOfRange(shading, 7, 12))
        .containsOnly(new float[] {0.70711f}, within(1e-4f));
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "20, 0", "-15, 20"})
  void theLightAndAMoleAreRecoveredFromARenderedFace(int azimuth, int elevation) {
    Light light = Light.at(azimuth, elevation);
    GreyImage image = rendered(light);
    int cheek = 25 * SIZE.width() + 12;
    image.pixels()[cheek] /= 2;

    Light found = FILTER.light(image);
    assertThat(new double[] {found.x(), found.y(), found.z()})
        .containsExactly(
            new double[] {200 * light.x(), 200 * light.y(), 200 * light.z()}, within(8.0));
    float[] albedo = FILTER.albedo(image).pixels();
    assertThat(albedo[cheek]).isCloseTo(100 * ALBEDO[cheek], within(12f));
    assertThat(albedo[cheek + 1]).isCloseTo(200 * ALBEDO[cheek + 1], within(10f));
  }

  @Test
  void inShadowTheAlbedoFallsBackOnThePrior() {
    GreyImage image = rendered(Light.at(80, 0));
    int farCheek = 25 * SIZE.width() + 40;
    assertThat(image.pixels()[farCheek]).isZero();
    assertThat(FILTER.albedo(image).pixels()[farCheek]).isBetween(120f, 220f);
  }

  @Test
  void aDarkPatchOnTheLitCheekIsCarriedToTheShadedOne() {
    assertThat(darkeningOfTheFarCheek(Light.at(70, 0))).isLessThan(0.9);
  }

  @Test
  void anEvenlyLitFaceKeepsItsAsymmetry() {
    assertThat(darkeningOfTheFarCheek(Light.at(0, 0))).isCloseTo(1, within(0.03));
  }

  @Test
  void aShadowThatTheAverageFaceDoesNotCastIsPartlyKeptOutOfTheAlbedo() {
    GreyImage clear = rendered(Light.at(0, 0));
    GreyImage veiled = darkened(clear, 20, 32, 0, SIZE.width());
    assertThat(RELIGHTER.albedo(veiled).get(25, 10) / RELIGHTER.albedo(clear).get(25, 10))
        .isBetween(0.6f, 1f);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 9", "9, 1", "2, 3", "31, 33"})
  void anImageOfAnySizeAndSignHasFiniteCopies(int height, int width) {
    GreyImage image = new GreyImage(new Size(height, width));
    for (int i = 0; i < image.pixels().length; i++) {
      image.pixels()[i] = i * 37 % 255 - 127;
    }
    for (GreyImage copy : RELIGHTER.copies(image)) {
      assertThat(Vectors.mean(copy.pixels())).isFinite();
    }
  }

  @Test
  void aStoredRecipeThatNamesNoTuningHasTheFirst() {
    String stages =
        "resize(48x42) | relight(0.2, 0.2, 0.8, 0.1%1$s) | albedo(0.2, 0.2, 0.8%1$s) | ksvd";
    assertThat(Recipe.parseStored(stages.formatted("")))
        .isEqualTo(Recipe.parse(stages.formatted(", tuning=1")))
        .isNotEqualTo(Recipe.parse(stages.formatted("")));
  }

  @Test
  void eachCopyIsBrighterOnTheSideOfItsLight() {
    List<GreyImage> copies = RELIGHTER.copies(rendered(Light.at(0, 0)));
    assertThat(copies).hasSize(9);
    for (int i = 1; i < 9; i++) {
      double lean = 0;
      for (int at = 0; at < SIZE.area(); at++) {
        lean += copies.get(i).pixels()[at] * (at % SIZE.width() - 20.5);
      }
      assertThat(Math.signum(lean)).isEqualTo(Math.signum(Light.NINE.get(i).x()));
    }
  }

  @Test
  void aBlackImageHasBlackCopies() {
    assertThat(RELIGHTER.copies(new GreyImage(SIZE)))
        .allSatisfy(copy -> assertThat(Vectors.mean(copy.pixels())).isCloseTo(0, within(1e-3)));
  }

  /** The right cheek's albedo when the left cheek is half as bright, over what it was. */
  private static double darkeningOfTheFarCheek(Light light) {
    GreyImage plain = rendered(light);
    GreyImage marked = darkened(plain, 24, 28, 3, 7);
    return RELIGHTER.albedo(marked).get(25, 37) / RELIGHTER.albedo(plain).get(25, 37);
  }

  private static GreyImage darkened(GreyImage image, int top, int bottom, int left, int right) {
    float[] pixels = image.pixels().clone();
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        pixels[row * SIZE.width() + column] /= 2;
      }
    }
    return new GreyImage(SIZE, pixels);
  }

  private static GreyImage rendered(Light light) {
    float[] pixels = FILTER.surface().shading(light);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] *= 200 * ALBEDO[i];
    }
    return new GreyImage(SIZE, pixels);
  }
}
