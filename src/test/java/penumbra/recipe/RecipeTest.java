package penumbra.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import penumbra.error.UsageException;

class RecipeTest {
  @Test
  void printsEveryDefaultAndReadsThatBack() {
    assertThat(Recipe.parse(" resize( 8x6 )|ksvd(4,iterations=2)"))
        .hasToString("resize(8x6) | ksvd(atoms=4, sparsity=5, iterations=2, fair=false)");
    for (Preset preset : Preset.ALL) {
      Recipe recipe = Recipe.parse(preset.name());
      assertThat(Recipe.parse(recipe.toString())).isEqualTo(recipe);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "drf # no preset or stage 'drf'",
        "resize(8x6) # must end with a matcher",
        "ksvd # resize(48x42)",
        "resize(8x6) | ksvd | equalize # cannot follow",
        "resize(16x16) | lbp | patches # takes pixels",
        "resize(16x16) | randomfaces(256) | patches # takes pixels",
        "embed | patches # takes pixels",
        "resize(8x6) || ksvd # empty stage",
        "resize(8) | ksvd # HEIGHTxWIDTH",
        "resize(8x6) | ksvd(atom=3) # no parameter 'atom'",
        "resize(8x6) | linear-svm(1e999) # from 1e-60 to 1e30",
        "resize(8x6) | ksvd(atoms=0) # atoms must be"
      })
  void aWrongRecipeSaysWhatIsWrong(String recipe, String message) {
    assertThatThrownBy(() -> Recipe.parse(recipe))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aNumberMayHaveAnExponentOfSeveralDigits() {
    Recipe recipe = Recipe.parse("resize(8x6) | sparse-code(error=1e-10, weight=1E-03)");
    assertThat(recipe.toString()).contains("error=0.0000000001, weight=0.001,");
    assertThat(Recipe.parseStored(recipe.toString())).isEqualTo(recipe);
  }

  @Test
  void aStoredRecipeMayGivePatchesAFeatureAsLongAsItsImages() {
    assertThat(Recipe.parseStored("resize(16x16) | randomfaces(256) | patches").matchesPatches())
        .isTrue();
  }

  @Test
  void aStoredRecipeWithoutATuningMeansTheFirstWhateverTheDefault() {
    assertThat(Recipe.parseStored("resize(64x56) | patches"))
        .isEqualTo(Recipe.parse("resize(64x56) | patches(bands=0, tuning=1)"))
        .isNotEqualTo(Recipe.parse("resize(64x56) | patches"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "resize(1024x1024) | relight | relight | relight | ksvd # 104,857,600",
        "resize(8x8) | relight | relight | resize(1000x1000) | resize(8x8) | cosine # 100,000,000",
        "relight | relight | resize(8x8) | cosine # 104,857,600",
        "resize(1005x1005) | relight | slrb(6, 1) | hamming # 80,000,000",
        "resize(800x800) | relight | ltp(cell=4) | chi-square # 47,200,000",
        "resize(1000x1000) | eigenfaces(36) | cosine # 100,000,000",
        "resize(1000x1000) | fisherfaces(2, 36) | cosine # 100,000,000",
        "resize(1000x1000) | randomfaces(26) | cosine # 26,000,000",
        "resize(192x192) | patches(stride=2, shift=3) # 33,625,792"
      })
  void aRecipeThatWouldHoldTooMuchIsRefusedUnlessItIsStored(String recipe, String values) {
    assertThatThrownBy(() -> Recipe.parse(recipe))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(values, "25,000,000");
    assertThat(Recipe.parseStored(recipe).matcher()).isNotNull();
  }

  @ParameterizedTest
  @CsvSource({
    "resize(1024x1024) | relight | ksvd",
    "relight | resize(24x21) | ksvd",
    "resize(192x168) | eigenfaces(504) | cosine",
    "resize(192x168) | relight | patches(stride=2)"
  })
  void largeRecipesThatPeopleUseAreAccepted(String recipe) {
    Recipe parsed = Recipe.parse(recipe);
    assertThat(Recipe.parseStored(parsed.toString())).isEqualTo(parsed);
  }
}
