package penumbra.recipe;

import java.util.List;

/** A short name for a recipe. */
public record Preset(String name, String recipe, String summary) {
  public static final String DEFAULT = "local-dfr";

  public static final List<Preset> ALL =
      List.of(
          new Preset(
              DEFAULT,
              "resize(64x56) | patches",
              "DFR patch by patch, on lighting-normalised texture; the most accurate"),
          new Preset(
              "dfr",
              "resize(48x42) | relight | equalize | resize(24x21) | ksvd(fair=true)",
              "Dictionary-based face recognition (Patel et al. 2011)"),
          new Preset(
              "slrb",
              "resize(96x84) | slrb | hamming",
              "Sparse linear regression binary descriptor (Yang et al. 2015)"),
          new Preset(
              "src",
              "resize(24x21) | sparse-code",
              "Sparse representation-based classification (Wright et al. 2009)"),
          new Preset(
              "nn", "resize(48x42) | equalize | resize(24x21) | cosine", "Nearest neighbour"),
          new Preset("ns", "resize(24x21) | subspace", "Nearest subspace"),
          new Preset("svm", "resize(24x21) | linear-svm", "Linear support vector machines"),
          new Preset("cdpca", "resize(24x21) | class-pca", "Class-dependent PCA"));
}
