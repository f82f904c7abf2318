package penumbra.image;

import java.util.SplittableRandom;

/** Replaces a share of the area with uniform noise, in one block that is square where that fits. */
public record Occlusion(double share, long seed) implements Edit {
  @Override
  public GreyImage apply(GreyImage image) {
    double area = share * image.size().area();
    double side = Math.max(Math.sqrt(area), area / image.width());
    int height = (int) Math.max(1, Math.min(image.height(), Math.round(side)));
    int width = (int) Math.min(image.width(), Math.round(area / height));
    SplittableRandom random = new SplittableRandom(seed);
    int top = random.nextInt(image.height() - height + 1);
    int left = random.nextInt(image.width() - width + 1);
    float[] pixels = image.pixels().clone();
    for (int row = top; row < top + height; row++) {
      for (int column = left; column < left + width; column++) {
        pixels[row * image.width() + column] = random.nextInt(256);
      }
    }
    return new GreyImage(image.size(), pixels);
  }
}
