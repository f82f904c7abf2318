package penumbra.face;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;
import penumbra.image.Eyes;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.Position;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/**
 * How a gallery's faces are cut from their photos. A score means something only if its probe was
 * cut alike, so a model stores this, and a photo that cannot follow it fails.
 *
 * @param uniform where the eyes are in photos that have no position of their own
 */
public record Framing(Kind kind, @Nullable Uniform uniform) implements Serializable {
  public static final Framing AS_GIVEN = new Framing(Kind.AS_GIVEN, null);

  /** No recipe looks at more, and a task may hold many faces. */
  private static final int LONGEST_SIDE_KEPT = 1024;

  /** Models store the name. */
  public enum Kind {
    /** Aligned if there is a position, and else as it lies. Format 1 did not record which. */
    AS_GIVEN,
    /** Every image is a face already. */
    CROPS,
    /** Every face is cut out by its eyes or its box. */
    ALIGNED
  }

  /** The eyes of a uniformly cropped set, which hold only for images of its size. */
  public record Uniform(Eyes eyes, Size size) implements Serializable {}

  /** The faces of a photo, given the position that its source has for one. */
  public List<Face> faces(Photo photo, @Nullable Position given) throws UnreadableImageException {
    Position position = position(photo.size(), given);
    if (position != null && !position.liesWithin(photo.size())) {
      throw new UnreadableImageException(
          (position instanceof Box ? "its box lies" : "its eye positions lie")
              + " outside its "
              + photo.size()
              + " pixels");
    }
    GreyImage crop = position == null ? photo.grey() : position.crop(photo.grey());
    if (isFlat(crop.pixels())) {
      throw new UnreadableImageException("flat: all its pixels are equal");
    }
    return List.of(new Face(1, photo, position, shrunk(crop)));
  }

  /** Why a photo with, or without, a position of its own cannot be framed in this way. */
  public Optional<String> objection(boolean positioned) {
    if (kind == Kind.CROPS && positioned) {
      return Optional.of(
          "it is aligned by eyes or a box, and the gallery's faces were taken as they lay");
    }
    return kind == Kind.ALIGNED && !positioned && uniform == null
        ? Optional.of("it has no eye positions or box, by which the gallery's faces were aligned")
        : Optional.empty();
  }

  @Override
  public String toString() {
    if (uniform != null) {
      Eyes eyes = uniform.eyes;
      return String.format(
          Locale.ROOT,
          "aligned, by the eyes at %s,%s,%s,%s in images of %s",
          eyes.rightX(),
          eyes.rightY(),
          eyes.leftX(),
          eyes.leftY(),
          uniform.size);
    }
    return switch (kind) {
      case AS_GIVEN -> "not recorded";
      case CROPS -> "crops, taken as they lie";
      case ALIGNED -> "aligned, by each photo's eyes or box";
    };
  }

  private @Nullable Position position(Size size, @Nullable Position given)
      throws UnreadableImageException {
    Optional<String> objection = objection(given != null);
    if (objection.isPresent()) {
      throw new UnreadableImageException(objection.get());
    }
    if (given != null || uniform == null) {
      return given;
    }
    if (!size.equals(uniform.size)) {
      throw new UnreadableImageException(
          "it has "
              + size
              + " pixels and no eye positions, and the gallery's hold only for "
              + uniform.size);
    }
    return uniform.eyes;
  }

  private static GreyImage shrunk(GreyImage crop) {
    double scale = (double) LONGEST_SIDE_KEPT / Math.max(crop.height(), crop.width());
    return scale >= 1
        ? crop
        : new Resize(new Size(scaled(crop.height(), scale), scaled(crop.width(), scale)))
            .apply(crop);
  }

  private static int scaled(int length, double scale) {
    return (int) Math.max(1, Math.round(length * scale));
  }

  private static boolean isFlat(float[] pixels) {
    for (float pixel : pixels) {
      if (pixel != pixels[0]) {
        return false;
      }
    }
    return true;
  }
}
