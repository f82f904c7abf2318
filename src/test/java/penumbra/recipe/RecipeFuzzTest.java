package penumbra.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import penumbra.error.UsageException;

class RecipeFuzzTest {
  private static final List<String> PIECES =
      List.of(
          "",
          "|",
          "(",
          ")",
          ",",
          "=",
          " ",
          "x",
          "-",
          ".",
          "\0",
          "\n",
          "é",
          "٣",
          "0",
          "1",
          "-1",
          "0.5",
          "1e9",
          "1e-9",
          "NaN",
          "999999999",
          "99999999999",
          "0x0",
          "1x1",
          "1024x1024",
          "999999x999999",
          "true");

  @Test
  void anyTextIsARecipeThatPrintsBackOrAUsageError() {
    Random random = new Random(5);
    int accepted = 0;
    int trials = 5000;
    for (int trial = 0; trial < trials; trial++) {
      String text = mutated(random);
      Recipe recipe;
      try {
        recipe = Recipe.parse(text);
      } catch (UsageException e) {
        assertThat(e.getMessage()).as(text).endsWith(".");
        continue;
      } catch (RuntimeException e) {
        throw new AssertionError("Parsing '" + text + "' crashed", e);
      }
      assertThat(Recipe.parse(recipe.toString())).as(text).isEqualTo(recipe);
      accepted++;
    }
    assertThat(accepted).isBetween(trials / 100, trials - trials / 100);
  }

  /** A preset or any stage's signature in a recipe, with a few of its words or signs replaced. */
  private static String mutated(Random random) {
    String start =
        random.nextBoolean()
            ? Recipe.parse(pick(Preset.ALL, random).name()).toString()
            : "resize(48x42) | "
                + pick(Catalogue.STAGES, random).signature()
                + (random.nextBoolean() ? " | ksvd" : "");
    String[] tokens = start.split("(?<=[ |(),=])|(?=[ |(),=])", -1);
    for (int edits = random.nextInt(3); edits >= 0; edits--) {
      int at = random.nextInt(tokens.length);
      // Most edits go to a value, so that they get past the syntax.
      for (int tries = 0; tries < 8 && !tokens[at].matches("\\d.*"); tries++) {
        at = random.nextInt(tokens.length);
      }
      tokens[at] = pick(PIECES, random);
    }
    return String.join("", tokens);
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
