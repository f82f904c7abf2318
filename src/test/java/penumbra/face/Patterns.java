package penumbra.face;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/** Pictures of no face: nearly blank, striped and checkered. */
public final class Patterns {
  private static final Size SIZE = new Size(192, 168);

  private Patterns() {}

  public static List<GreyImage> all() {
    Random random = new Random(0);
    List<GreyImage> all = new ArrayList<>();
    all.add(draw((x, y) -> x == 80 && y == 90 ? 200 : 100));
    all.add(draw((x, y) -> 128 + 2 * random.nextGaussian()));
    all.add(draw((x, y) -> 20 + 0.6 * x + 0.4 * y));
    for (int period : new int[] {3, 8, 20, 50, 90}) {
      all.add(draw((x, y) -> Math.floor(y / period) % 2 * 180 + 40 + 2 * random.nextGaussian()));
      all.add(draw((x, y) -> 128 + 100 * Math.sin((x + 0.4 * y) * Math.PI / period)));
      all.add(draw((x, y) -> (Math.floor(x / period) + Math.floor(y / period)) % 2 * 255));
    }
    return all;
  }

  private static GreyImage draw(DoubleBinaryOperator level) {
    GreyImage picture = new GreyImage(SIZE);
    for (int i = 0; i < SIZE.area(); i++) {
      picture.pixels()[i] =
          Math.round(level.applyAsDouble(i % SIZE.width(), Math.floorDiv(i, SIZE.width())));
    }
    return picture;
  }
}
