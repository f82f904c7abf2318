package penumbra.recipe;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import penumbra.match.Cohort;
import penumbra.match.Matcher;

/**
 * A recipe's stages as they are put together, and what one photo grows to on its way through them.
 */
final class Chain {
  /** Until the first resize, a photo is reckoned to be as large as any resize can make it. */
  private static final Size UNKNOWN = new Size(1024, 1024);

  /** Changes, or adds to, the images of one photo. */
  private interface ImageStep {
    void apply(List<GreyImage> images, boolean augmented);
  }

  private final List<ImageStep> steps = new ArrayList<>();
  private Feature feature = new Pixels();
  private @Nullable SpaceLearner learner;
  private @Nullable Matcher matcher;
  private @Nullable Cohort cohort;
  private boolean resized;
  private Size size = UNKNOWN;
  private long images = 1;
  private long mostValues;

  void augment(Augmenter augmenter, int copies) {
    steps.add(
        (all, augmented) -> {
          if (augmented) {
            List.copyOf(all).forEach(image -> all.addAll(augmenter.copies(image)));
          }
        });
    images *= 1 + copies;
    hold(images * size.area());
  }

  void filter(Filter filter) {
    steps.add((all, augmented) -> all.replaceAll(filter::apply));
    resized |= filter instanceof Resize;
    size = filter.sizeAfter(size);
    hold(images * size.area());
  }

  void extract(Feature chosen) {
    feature = chosen;
    hold(images * feature.length(size()));
  }

  void fit(SpaceLearner chosen) {
    learner = chosen;
    hold((long) chosen.axesHeld() * feature.length(size()));
  }

  void match(Matcher chosen) {
    matcher = chosen.forImagesOf(size());
    hold(matcher.valuesGathered(images));
  }

  void judge(Cohort chosen) {
    cohort = chosen;
  }

  Optional<Cohort> cohort() {
    return Optional.ofNullable(cohort);
  }

  /** The size of the images after the last filter. */
  Size size() {
    if (!resized) {
      throw new UsageException(
          "The recipe needs a stage such as 'resize(48x42)', so that all images have one size.");
    }
    return size;
  }

  /** The most values that any stage so far holds, for one photo or for a fitted space. */
  long mostValues() {
    return mostValues;
  }

  Optional<SpaceLearner> learner() {
    return Optional.ofNullable(learner);
  }

  Matcher matcher() {
    return Objects.requireNonNull(matcher);
  }

  Matrix vectors(GreyImage image, boolean augmented) {
    List<GreyImage> all = new ArrayList<>(List.of(image));
    steps.forEach(step -> step.apply(all, augmented));
    return Matrix.ofRows(all.stream().map(feature::extract).toList());
  }

  private void hold(long values) {
    mostValues = Math.max(mostValues, values);
  }
}
