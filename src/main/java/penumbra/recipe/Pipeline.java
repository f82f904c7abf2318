package penumbra.recipe;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import penumbra.feature.FeatureSpace;
import penumbra.image.GreyImage;
import penumbra.linalg.Matrix;
import penumbra.linalg.Seeds;
import penumbra.match.Matcher;
import penumbra.match.Probe;
import penumbra.match.Template;

/**
 * A recipe that is ready to run.
 *
 * @param space its fitted feature, if it names one
 */
public record Pipeline(Recipe recipe, @Nullable FeatureSpace space, long seed)
    implements Serializable {
  public Pipeline {
    if (recipe.learner().isPresent() != (space != null)) {
      throw new IllegalArgumentException(
          "a feature space must come with, and only with, a fitted feature");
    }
  }

  public Matcher matcher() {
    return recipe.matcher();
  }

  public Probe probe(GreyImage image) {
    return matcher().probe(vectors(image, false).values());
  }

  /** Trains one person on at least one image, holding only one of them at a time. */
  public Template enroll(String subject, Iterator<GreyImage> images) {
    LongStream.Builder fingerprints = LongStream.builder();
    Iterator<Matrix> photos =
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return images.hasNext();
          }

          @Override
          public Matrix next() {
            GreyImage image = images.next();
            fingerprints.add(image.fingerprint());
            return vectors(image, true);
          }
        };
    byte[] data = matcher().enroll(photos, Seeds.derive(seed, subject));
    long[] sorted = fingerprints.build().toArray();
    Arrays.sort(sorted);
    return new Template(subject, sorted, data);
  }

  private Matrix vectors(GreyImage image, boolean augmented) {
    Matrix vectors = recipe.vectors(image, augmented);
    return space == null ? vectors : space.project(vectors);
  }
}
