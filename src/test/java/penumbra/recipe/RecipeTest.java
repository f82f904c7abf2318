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
        "resize(8x6) || ksvd # empty stage",
        "resize(8) | ksvd # HEIGHTxWIDTH",
        "resize(8x6) | ksvd(atom=3) # no parameter 'atom'",
        "resize(8x6) | ksvd(atoms=0) # atoms must be"
      })
  void aWrongRecipeSaysWhatIsWrong(String recipe, String message) {
    assertThatThrownBy(() -> Recipe.parse(recipe))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }
}
