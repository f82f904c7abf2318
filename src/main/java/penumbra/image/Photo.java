package penumbra.image;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A decoded photo, upright. It holds the samples as its file stored them, and makes grey or colour
 * pixels only for a stage that asks. An instance belongs to one task.
 */
public final class Photo {
  private final PixelRows rows;
  private final Size stored;
  private final Orientation orientation;
  private @Nullable GreyImage grey;

  public Photo(PixelRows rows, Size stored, Orientation orientation) {
    this.rows = rows;
    this.stored = stored;
    this.orientation = orientation;
  }

  public static Photo of(GreyImage image) {
    int width = image.width();
    Photo photo =
        new Photo(
            (row, to, at) -> System.arraycopy(image.pixels(), row * width, to, at, width),
            image.size(),
            Orientation.UPRIGHT);
    photo.grey = image;
    return photo;
  }

  public Size size() {
    return orientation.upright(stored);
  }

  /** Rec. 601's 0.299 R + 0.587 G + 0.114 B, in 0..255 whatever the file's depth. */
  public GreyImage grey() {
    if (grey == null) {
      float[] pixels = new float[stored.area()];
      float[] line = new float[stored.width()];
      int step = orientation.step(stored);
      for (int row = 0; row < stored.height(); row++) {
        int start = orientation.start(stored, row);
        if (step == 1) {
          rows.grey(row, pixels, start);
        } else {
          rows.grey(row, line, 0);
          for (int column = 0; column < line.length; column++) {
            pixels[start + column * step] = line[column];
          }
        }
      }
      grey = new GreyImage(size(), pixels);
    }
    return grey;
  }

  /** Empty if the file is stored as grey. Each call makes the pixels anew. */
  public Optional<RgbImage> rgb() {
    if (!rows.hasColour()) {
      return Optional.empty();
    }
    byte[] pixels = new byte[3 * stored.area()];
    byte[] line = new byte[3 * stored.width()];
    int step = orientation.step(stored);
    for (int row = 0; row < stored.height(); row++) {
      rows.rgb(row, line);
      int start = orientation.start(stored, row);
      for (int column = 0; column < stored.width(); column++) {
        System.arraycopy(line, 3 * column, pixels, 3 * (start + column * step), 3);
      }
    }
    return Optional.of(new RgbImage(size(), pixels));
  }

  /**
   * A part of the photo as planes of red, green and blue, or as one of grey. Only the stored rows
   * that cross it are converted, one at a time.
   *
   * @param size of a plane; the part is {@code block} times as large, and must lie in the photo
   * @param block the side of the square of pixels that each value is the mean of
   */
  public List<GreyImage> region(int top, int left, Size size, int block) {
    int channels = rows.hasColour() ? 3 : 1;
    List<GreyImage> planes = Stream.generate(() -> new GreyImage(size)).limit(channels).toList();
    byte[] colours = new byte[3 * stored.width()];
    float[] greys = new float[stored.width()];
    int width = size().width();
    int step = orientation.step(stored);
    int down = orientation.isTransposed() ? Integer.signum(step) : 0;
    int across = orientation.isTransposed() ? 0 : step;
    float share = 1f / block / block;
    for (int row = 0; row < stored.height(); row++) {
      int start = orientation.start(stored, row);
      int y = start / width - top;
      int x = start % width - left;
      if (down == 0 ? y < 0 || y >= block * size.height() : x < 0 || x >= block * size.width()) {
        continue;
      }
      if (channels == 1) {
        rows.grey(row, greys, 0);
      } else {
        rows.rgb(row, colours);
      }
      for (int column = 0; column < stored.width(); column++, y += down, x += across) {
        if (y >= 0 && x >= 0 && y < block * size.height() && x < block * size.width()) {
          int at = y / block * size.width() + x / block;
          for (int channel = 0; channel < channels; channel++) {
            float value = channels == 1 ? greys[column] : colours[3 * column + channel] & 0xff;
            planes.get(channel).pixels()[at] += share * value;
          }
        }
      }
    }
    return planes;
  }
}
