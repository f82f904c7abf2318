package penumbra.image;

import java.util.SplittableRandom;

/** Adds Gaussian noise with this deviation in grey levels, clipped as a camera would clip it. */
public record Noise(double deviation, long seed) implements Edit {
  @Override
  public GreyImage apply(GreyImage image) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] pixels = image.pixels().clone();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) Math.max(0, Math.min(255, pixels[i] + deviation * random.nextGaussian()));
    }
    return new GreyImage(image.size(), pixels);
  }
}
