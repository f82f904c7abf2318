package penumbra.light;

import java.io.Serializable;
import java.util.SplittableRandom;
import penumbra.image.GreyImage;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.linalg.Seeds;

/**
 * One photo of a made-up person, who has their own shape, marks and skin texture. Photo 0 is lit
 * from near the front; the others from anywhere up to 85° aside. These show speed and plumbing, and
 * say nothing of accuracy on real faces.
 */
public record SyntheticFace(long seed, int person, int photo, Size size) implements Serializable {
  private static final Size COMPLEXION = new Size(5, 4);
  private static final Size BLOTCHES = new Size(9, 8);
  private static final Size GRAIN = new Size(32, 28);
  private static final double SENSOR_NOISE = 2.5;

  /** The direction that this photo is lit from, in whole degrees. */
  public record Angles(int azimuth, int elevation) {}

  public Angles angles() {
    SplittableRandom random = photoRandom("light");
    return photo == 0
        ? new Angles(random.nextInt(-10, 11), random.nextInt(-10, 11))
        : new Angles(random.nextInt(-85, 86), random.nextInt(-40, 61));
  }

  /** Whole grey levels, so that saving the image changes nothing. */
  public GreyImage render() {
    SplittableRandom own = new SplittableRandom(Seeds.derive(seed, "person " + person));
    FaceModel face = FaceModel.AVERAGE.varied(own);
    // As in real skin, the coarser a variation the stronger it is.
    float[] complexion = texture(own, COMPLEXION, 0.16);
    float[] blotches = texture(own, BLOTCHES, 0.1);
    float[] grain = texture(own, GRAIN, 0.035);
    double eyeSpacing = 0.012 * own.nextGaussian();
    double faceLength = 0.025 * own.nextGaussian();
    double tone = own.nextDouble(110, 190);

    SplittableRandom random = photoRandom("camera");
    double slip = 0.008 * random.nextGaussian();
    Placement tight = Placement.TIGHT;
    Placement placement =
        new Placement(
            tight.eyeX() + eyeSpacing + 0.004 * random.nextGaussian(),
            tight.eyeY() + slip,
            tight.mouthY() + faceLength + slip);
    Angles angles = angles();
    float[] pixels =
        face.surface(size, placement).shadowedShading(Light.at(angles.azimuth, angles.elevation));
    float[] albedo = face.albedo(size, placement);
    double ambient = random.nextDouble(0.04, 0.2);
    for (int i = 0; i < pixels.length; i++) {
      double skin = Math.max(0.2, 1 + complexion[i] + blotches[i] + grain[i]);
      double lit = tone * albedo[i] * skin * (pixels[i] + ambient);
      pixels[i] =
          (float) Math.max(0, Math.min(255, Math.rint(lit + SENSOR_NOISE * random.nextGaussian())));
    }
    return new GreyImage(size, pixels);
  }

  private SplittableRandom photoRandom(String purpose) {
    return new SplittableRandom(Seeds.derive(seed, purpose + " " + person + " " + photo));
  }

  private float[] texture(SplittableRandom random, Size cells, double deviation) {
    GreyImage noise = new GreyImage(cells);
    for (int i = 0; i < cells.area(); i++) {
      noise.pixels()[i] = (float) (deviation * random.nextGaussian());
    }
    return new Resize(size).apply(noise).pixels();
  }
}
