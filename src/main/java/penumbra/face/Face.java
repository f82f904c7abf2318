package penumbra.face;

import org.jspecify.annotations.Nullable;
import penumbra.image.Edit;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.Position;

/**
 * One face of a photo.
 *
 * @param number from 1, among the faces of its photo
 * @param photo the whole photo, in colour if its file was
 * @param position where the face is in the photo, unless the photo is a crop of it
 * @param grey the face as its gallery frames it
 */
public record Face(int number, Photo photo, @Nullable Position position, GreyImage grey) {
  /** An image that is a face already. */
  public static Face of(GreyImage crop) {
    return new Face(1, Photo.of(crop), null, crop);
  }

  /** Tells photos apart by their pixels. */
  public long fingerprint() {
    return grey.fingerprint();
  }

  public Face edited(Edit edit) {
    return new Face(number, photo, position, edit.apply(grey));
  }

  /** Without its photo, and so small enough to keep. */
  public Face detached() {
    return new Face(number, Photo.of(grey), null, grey);
  }
}
