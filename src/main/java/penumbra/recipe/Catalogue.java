package penumbra.recipe;

import java.util.List;
import java.util.Optional;
import penumbra.error.UsageException;
import penumbra.feature.Pixels;
import penumbra.image.Gaussian;
import penumbra.image.Resize;
import penumbra.light.Relighter;
import penumbra.match.KSvdMatcher;
import penumbra.match.PatchMatcher;
import penumbra.normalize.Equalize;

/**
 * Every stage that a recipe may name. Help, parsing and the contract tests follow from this list.
 */
public final class Catalogue {
  public static final List<Stage> STAGES =
      List.of(
          // Augmenters
          new Stage(
              "relight(eyeX=0.215, eyeY=0.235, mouthY=0.78, ambient=0.1)",
              Relighter.class,
              "Nine relit copies, from the estimated albedo"),
          // Filters
          new Stage("resize(size)", Resize.class, "To HEIGHTxWIDTH, by area or bicubically"),
          new Stage("blur(sigma=1)", Gaussian.class, "Gaussian blur"),
          new Stage("equalize", Equalize.class, "Histogram equalisation, with the mean removed"),
          // Features
          new Stage("pixels", Pixels.class, "The pixels themselves; used when no feature is named"),
          // Matchers
          new Stage(
              "patches(atoms=8, sparsity=8, stride=6, shift=1, half=0.2, outline=0.2, weighted=true, fair=true)",
              PatchMatcher.class,
              "Projection onto a small dictionary for each patch of lighting-normalised texture"),
          new Stage(
              "ksvd(atoms=15, sparsity=5, iterations=20)",
              KSvdMatcher.class,
              "Projection onto each person's K-SVD dictionary"));

  private Catalogue() {}

  /** One stage on its own, from its text in a recipe. */
  public static Object build(String written) {
    Call call = Call.parse(written);
    return require(call, "stage").build(call).instance();
  }

  /** The stage that is called, where a word of this kind was expected. */
  static Stage require(Call call, String kind) {
    return find(call.name())
        .orElseThrow(
            () ->
                new UsageException(
                    "There is no "
                        + kind
                        + " '"
                        + call.name()
                        + "'. The command 'methods' lists them."));
  }

  static Optional<Stage> find(String name) {
    return STAGES.stream().filter(stage -> stage.name().equals(name)).findFirst();
  }
}
