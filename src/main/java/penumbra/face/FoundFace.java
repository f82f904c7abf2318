package penumbra.face;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import penumbra.image.Box;
import penumbra.image.Eyes;

/**
 * A face in an upright photo.
 *
 * @param box to show; it may overhang the photo
 * @param eyes to crop by: placed to be steady from photo to photo, and alike for either finder
 * @param landmarks for an embedding network
 * @param confidence from 0 to 1; not comparable between finders
 */
public record FoundFace(Box box, Eyes eyes, Landmarks landmarks, double confidence)
    implements Serializable {
  /** A face of at least this share of another's size is of like size. */
  public static final double LIKE_SIZE = 0.75;

  public FoundFace {
    if (!(confidence >= 0 && confidence <= 1)) {
      throw new IllegalArgumentException("a confidence must be 0 to 1");
    }
  }

  /** Whether this face is so nearly as large as the other that either might be the one meant. */
  public boolean rivals(FoundFace largest) {
    return size() >= LIKE_SIZE * largest.size();
  }

  double size() {
    return Math.sqrt(box.width() * box.height());
  }

  public static List<FoundFace> largestFirst(List<FoundFace> faces) {
    return faces.stream().sorted(Comparator.comparingDouble(FoundFace::size).reversed()).toList();
  }

  public static List<FoundFace> largestAndRivals(List<FoundFace> sorted) {
    return sorted.stream().filter(face -> face.rivals(sorted.get(0))).toList();
  }
}
