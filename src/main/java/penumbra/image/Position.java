package penumbra.image;

import java.io.Serializable;

/** Where a face is in its upright photo. Compared by value. */
public sealed interface Position extends Serializable permits Eyes, Box {
  /** Where the eyes are, or are likely to be. */
  Eyes eyes();

  /** Whether it can be the position of a face in a photo of this size. */
  boolean liesWithin(Size photo);

  /** The face, upright and of the size {@link Alignment#CROP}. */
  default GreyImage crop(GreyImage photo) {
    return new Alignment(eyes()).apply(photo);
  }
}
