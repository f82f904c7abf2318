package penumbra.face;

import java.util.List;
import java.util.Optional;
import penumbra.face.cascade.FaceScan;
import penumbra.face.cascade.Inspection;
import penumbra.face.cascade.Pyramid;
import penumbra.face.cascade.Tuning;
import penumbra.face.cascade.Window;
import penumbra.image.Alignment;
import penumbra.image.Eyes;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/** Whether an image is a face already cut out, or a picture in which faces must be found. */
public enum ImageKind {
  CROP,
  PHOTO;

  private static final Tuning.Crops CROPS = Tuning.DEFAULT.crops();

  /** For the sizes that only crops have; it looks at no pixel and loads nothing. */
  public static boolean isCropSize(Size size) {
    return longer(size) <= CROPS.alwaysPixels() || size.equals(Alignment.CROP);
  }

  public static ImageKind of(GreyImage image) {
    return ofMost(List.of(image));
  }

  /**
   * The kind of most of a sample, by size alone where that is enough. An image without a face may
   * be a dark crop or an empty scene, so it counts only in a tie, and then by its shape.
   */
  public static ImageKind ofMost(List<GreyImage> sample) {
    if (2 * sample.stream().filter(image -> isCropSize(image.size())).count() > sample.size()) {
      return CROP;
    }
    int lead = 0;
    int leadByShape = 0;
    int left = sample.size();
    for (GreyImage image : sample) {
      lead += evident(image).map(kind -> kind == CROP ? 1 : -1).orElse(0);
      leadByShape += hasCropShape(image.size()) ? 1 : -1;
      if (Math.abs(lead) > --left) {
        break;
      }
    }
    return (lead != 0 ? lead : leadByShape) > 0 ? CROP : PHOTO;
  }

  /** The eyes of a face that fills the image, however tightly it was cut. */
  public static Optional<Eyes> eyesOfCrop(GreyImage image) {
    return largestEyes(image, longer(image.size()) / 2.0).filter(eyes -> fills(eyes, image.size()));
  }

  private static Optional<ImageKind> evident(GreyImage image) {
    return largestEyes(image, longer(image.size()) / 8.0)
        .map(eyes -> fills(eyes, image.size()) ? CROP : PHOTO);
  }

  private static Optional<Eyes> largestEyes(GreyImage image, double leastSide) {
    return FaceScan.largest(new Pyramid(image), leastSide).stream()
        .findFirst()
        .map(Inspection.Sighting::eyes);
  }

  /** A camera's frame is wider than high, or has its face to one side, however near that is. */
  private static boolean fills(Eyes eyes, Size size) {
    Window between = Window.between(eyes);
    return between.side() >= CROPS.eyeShare() * longer(size)
        && size.width() <= CROPS.widest() * size.height()
        && size.width() >= between.side()
        && Math.abs(between.x() - size.width() / 2.0) <= CROPS.offCentre() * size.width();
  }

  private static boolean hasCropShape(Size size) {
    Size crop = Alignment.CROP;
    return (size.width() <= size.height() && size.height() <= CROPS.facelessPixels())
        || Math.abs(size.width() - (double) size.height() * crop.width() / crop.height()) < 1;
  }

  private static int longer(Size size) {
    return Math.max(size.width(), size.height());
  }
}
