package penumbra.recipe;

import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.feature.Feature;
import penumbra.feature.Pixels;
import penumbra.feature.SpaceLearner;
import penumbra.image.Augmenter;
import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.linalg.Matrix;
import penumbra.match.Matcher;
import penumbra.recipe.Stage.Kind;

/**
 * An untrained chain of stages: augmenters and filters, at most one feature, at most one fitted
 * feature, and a matcher. It prints, and travels, as its text with every default written out.
 */
public final class Recipe implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MOST_STAGES = 32;
  private static final int MOST_AUGMENTERS = 3;

  private final String name;
  private final String text;
  private final transient List<Object> imageStages = new ArrayList<>();
  private final transient Feature feature;
  private final transient @Nullable SpaceLearner learner;
  private final transient Matcher matcher;

  private Recipe(@Nullable String preset, List<Stage.Built> stages) {
    text = stages.stream().map(Stage.Built::text).collect(Collectors.joining(" | "));
    name = preset == null ? text : preset;
    checkOrder(stages);
    Feature named = new Pixels();
    SpaceLearner fitted = null;
    // Any size will do to start from, since some stage is a resize.
    Size size = new Size(192, 168);
    try {
      for (Stage.Built stage : stages) {
        switch (stage.kind()) {
          case AUGMENTER, FILTER -> imageStages.add(stage.instance());
          case FEATURE -> named = (Feature) stage.instance();
          case FITTED_FEATURE -> fitted = (SpaceLearner) stage.instance();
          case MATCHER -> {}
        }
        size = stage.instance() instanceof Filter filter ? filter.sizeAfter(size) : size;
      }
      named.checkSize(size);
      matcher = ((Matcher) stages.get(stages.size() - 1).instance()).forImagesOf(size);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "The recipe '"
              + text
              + "' does not fit its "
              + size
              + " images: "
              + e.getMessage()
              + ".");
    }
    feature = named;
    learner = fitted;
  }

  /** Reads a preset's name or a recipe, or says what is wrong in a {@link UsageException}. */
  public static Recipe parse(String method) {
    for (Preset preset : Preset.ALL) {
      if (preset.name().equals(method.strip())) {
        return new Recipe(preset.name(), stages(preset.recipe()));
      }
    }
    return new Recipe(null, stages(method));
  }

  /** The preset's name if it was given as one, or else the full text. */
  public String name() {
    return name;
  }

  public Matcher matcher() {
    return matcher;
  }

  public Optional<SpaceLearner> learner() {
    return Optional.ofNullable(learner);
  }

  /** The image's vector, before any fitted feature, as row 0; and if asked, those of its copies. */
  public Matrix vectors(GreyImage image, boolean augmented) {
    List<GreyImage> images = new ArrayList<>(List.of(image));
    for (Object stage : imageStages) {
      if (stage instanceof Filter filter) {
        images.replaceAll(filter::apply);
      } else if (augmented) {
        for (GreyImage original : List.copyOf(images)) {
          images.addAll(((Augmenter) stage).copies(original));
        }
      }
    }
    return Matrix.ofRows(images.stream().map(feature::extract).toList());
  }

  @Override
  public String toString() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Recipe recipe && text.equals(recipe.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Serial
  private Object readResolve() {
    return parse(name);
  }

  private static List<Stage.Built> stages(String recipe) {
    String[] parts = recipe.split("\\|", -1);
    if (parts.length > MOST_STAGES) {
      throw new UsageException("A recipe may have at most " + MOST_STAGES + " stages.");
    }
    List<Stage.Built> stages = new ArrayList<>();
    for (String part : parts) {
      Call call = Call.parse(part);
      stages.add(
          Catalogue.require(call, parts.length == 1 ? "preset or stage" : "stage").build(call));
    }
    return stages;
  }

  private static void checkOrder(List<Stage.Built> stages) {
    for (int i = 1; i < stages.size(); i++) {
      Stage.Built before = stages.get(i - 1);
      Stage.Built stage = stages.get(i);
      if (before.kind().compareTo(Kind.FILTER) > 0 && stage.kind().compareTo(before.kind()) <= 0) {
        throw new UsageException(
            "The "
                + stage.kind().label()
                + " '"
                + stage.text()
                + "' cannot follow the "
                + before.kind().label()
                + " '"
                + before.text()
                + "'. A recipe is augmenters and filters, a feature, a fitted feature, then a matcher.");
      }
    }
    if (stages.get(stages.size() - 1).kind() != Kind.MATCHER) {
      throw new UsageException("The recipe must end with a matcher, such as '| ksvd'.");
    }
    if (stages.stream().noneMatch(stage -> stage.instance() instanceof Resize)) {
      throw new UsageException(
          "The recipe needs a stage such as 'resize(48x42)', so that all images have one size.");
    }
    if (stages.stream().filter(stage -> stage.kind() == Kind.AUGMENTER).count() > MOST_AUGMENTERS) {
      throw new UsageException(
          "A recipe may have at most "
              + MOST_AUGMENTERS
              + " augmenters, since their copies multiply.");
    }
  }
}
