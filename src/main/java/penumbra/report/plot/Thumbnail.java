package penumbra.report.plot;

import java.awt.image.BufferedImage;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;
import penumbra.image.Photo;
import penumbra.image.RgbImage;
import penumbra.image.Size;
import penumbra.image.codec.ImageEncoder;

/** A small picture of a photo, in colour if that has it. */
public record Thumbnail(byte[] jpeg) implements Serializable {
  private static final int SIDE = 144;
  private static final int MOST_WIDTH_PER_HEIGHT = 2;
  private static final double HEAD_PER_BOX = 1.35;
  private static final int MOST_SAMPLES_A_SIDE = 6;
  private static final int OUTLINE = 0x00e070;

  /** A face with its head around it; or all of a crop, which has no box. */
  public static Thumbnail ofHead(Photo photo, @Nullable Box face) {
    if (face == null) {
      return ofWhole(photo, null);
    }
    double side = HEAD_PER_BOX * Math.sqrt(face.width() * face.height());
    return draw(
        photo,
        new Box(
            face.x() + (face.width() - side) / 2,
            face.y() + (face.height() - side) / 2,
            side,
            side),
        null);
  }

  /** The photo, with a face's box drawn in. */
  public static Thumbnail ofWhole(Photo photo, @Nullable Box face) {
    return draw(
        photo,
        new Box(0, 0, Math.max(2, photo.size().width()), Math.max(2, photo.size().height())),
        face);
  }

  private static Thumbnail draw(Photo photo, Box view, @Nullable Box marked) {
    double step = Math.max(view.width() / MOST_WIDTH_PER_HEIGHT, view.height()) / SIDE;
    BufferedImage picture =
        new BufferedImage(
            (int) Math.max(1, Math.round(view.width() / step)),
            (int) Math.max(1, Math.round(view.height() / step)),
            BufferedImage.TYPE_INT_RGB);
    byte[] rgb = photo.rgb().map(RgbImage::pixels).orElse(null);
    for (int row = 0; row < picture.getHeight(); row++) {
      for (int column = 0; column < picture.getWidth(); column++) {
        double x = view.x() + column * step;
        double y = view.y() + row * step;
        picture.setRGB(
            column,
            row,
            marked != null && isOnEdge(marked, x, y, 2 * step)
                ? OUTLINE
                : mean(photo, rgb, x, y, step));
      }
    }
    return new Thumbnail(ImageEncoder.encode(picture, "jpeg"));
  }

  private static boolean isOnEdge(Box box, double x, double y, double thickness) {
    double inside =
        Math.min(
            Math.min(x - box.x(), box.x() + box.width() - x),
            Math.min(y - box.y(), box.y() + box.height() - y));
    return inside >= 0 && inside < thickness;
  }

  /** The colour of a square of the photo, past whose border the edge is repeated. */
  private static int mean(Photo photo, byte @Nullable [] rgb, double x, double y, double side) {
    int samples = (int) Math.min(MOST_SAMPLES_A_SIDE, Math.ceil(side) + 1);
    Size size = photo.size();
    float[] sums = new float[3];
    for (int i = 0; i < samples * samples; i++) {
      int row =
          (int)
              Math.max(
                  0,
                  Math.min(
                      size.height() - 1, y + (Math.floorDiv(i, samples) + 0.5) * side / samples));
      int column =
          (int) Math.max(0, Math.min(size.width() - 1, x + (i % samples + 0.5) * side / samples));
      for (int channel = 0; channel < sums.length; channel++) {
        sums[channel] +=
            rgb == null
                ? photo.grey().get(row, column)
                : rgb[3 * (row * size.width() + column) + channel] & 255;
      }
    }
    int colour = 0;
    for (float sum : sums) {
      colour = colour << 8 | Math.max(0, Math.min(255, Math.round(sum / (samples * samples))));
    }
    return colour;
  }
}
