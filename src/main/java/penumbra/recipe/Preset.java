package penumbra.recipe;

import java.util.List;

/** A short name for a recipe. */
public record Preset(String name, String recipe, String summary) {
  public static final String DEFAULT = "local-dfr";

  public static final List<Preset> ALL =
      List.of(
          new Preset(
              DEFAULT,
              "resize(64x56) | relight | patches",
              "DFR patch by patch, on lighting-normalised texture; the most accurate"),
          new Preset(
              "dfr",
              "resize(48x42) | relight | equalize | resize(24x21) | ksvd",
              "Dictionary-based face recognition (Patel et al. 2011)"));
}
