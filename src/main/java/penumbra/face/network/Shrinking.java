package penumbra.face.network;

import java.util.ArrayList;
import java.util.List;
import penumbra.face.cascade.Pyramid;
import penumbra.face.cascade.Window;
import penumbra.image.GreyImage;
import penumbra.image.RgbImage;
import penumbra.image.Size;

/** A photo's three planes, smaller by one factor both ways, with the top left corner kept. */
final class Shrinking {
  private Shrinking() {}

  static List<GreyImage> thrice(GreyImage photo, double factor) {
    GreyImage plane = shrink(photo, photo.size(), 1, factor);
    return List.of(plane, plane, plane);
  }

  static List<GreyImage> blueGreenRed(RgbImage photo, double factor) {
    int block = (int) factor;
    List<GreyImage> planes = new ArrayList<>();
    for (int channel = 2; channel >= 0; channel--) {
      planes.add(shrink(blockMeans(photo, channel, block), photo.size(), block, factor));
    }
    return planes;
  }

  /** So that a large photo is never held as floats. */
  private static GreyImage blockMeans(RgbImage photo, int channel, int block) {
    Size size = photo.size();
    int rows = Math.min(block, size.height());
    int columns = Math.min(block, size.width());
    GreyImage means = new GreyImage(new Size(size.height() / rows, size.width() / columns));
    byte[] in = photo.pixels();
    float share = 1f / (rows * columns);
    for (int row = 0; row < means.height() * rows; row++) {
      int from = 3 * row * size.width() + channel;
      int to = row / rows * means.width();
      for (int column = 0; column < means.width(); column++) {
        int sum = 0;
        for (int i = 0; i < columns; i++, from += 3) {
          sum += in[from] & 0xff;
        }
        means.pixels()[to + column] += share * sum;
      }
    }
    return means;
  }

  private static GreyImage shrink(GreyImage plane, Size photo, int done, double factor) {
    Size size =
        new Size(
            (int) Math.max(1, Math.round(photo.height() / factor)),
            (int) Math.max(1, Math.round(photo.width() / factor)));
    double step = factor / done;
    Window centre =
        new Window(step * size.width() / 2 - 0.5, step * size.height() / 2 - 0.5, step, 0);
    return new Pyramid(plane).view(centre, 1, size);
  }
}
