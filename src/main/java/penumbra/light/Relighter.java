package penumbra.light;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import penumbra.image.Augmenter;
import penumbra.image.Filter;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * Nine relit copies of a face, Iᵢ = ρ max(n·sᵢ, 0) (Patel et al., section 2.2), from its estimated
 * albedo ρ and the average face's normals n.
 *
 * <p>Two things are added to the paper: cast shadows, and an ambient term, without which a later
 * filter would blow up the black regions.
 */
public final class Relighter implements Augmenter {
  private static final int CACHED_SIZES = 16;

  private final Placement placement;
  private final float ambient;
  private final RelightTuning tuning;
  private final Map<Size, Rig> rigs = new ConcurrentHashMap<>();

  private record Rig(AlbedoFilter filter, List<GreyImage> shadings) {}

  public Relighter(double eyeX, double eyeY, double mouthY, double ambient, int tuning) {
    this(new Placement(eyeX, eyeY, mouthY), ambient, RelightTuning.numbered(tuning));
  }

  Relighter(Placement placement, double ambient, RelightTuning tuning) {
    if (!(ambient >= 0 && ambient <= 10)) {
      throw new IllegalArgumentException("ambient must be 0 to 10");
    }
    this.placement = placement;
    this.ambient = (float) ambient;
    this.tuning = tuning;
  }

  /** The estimated albedo, in about the image's grey levels. */
  public GreyImage albedo(GreyImage image) {
    return rig(image.size()).filter.albedo(image);
  }

  @Override
  public List<GreyImage> copies(GreyImage image) {
    float[] albedo = albedo(image).pixels();
    List<GreyImage> copies = new ArrayList<>();
    for (GreyImage lit : rig(image.size()).shadings) {
      float[] shading = lit.pixels();
      float[] relit = new float[albedo.length];
      for (int i = 0; i < relit.length; i++) {
        relit[i] = albedo[i] * (shading[i] + ambient);
      }
      copies.add(new GreyImage(image.size(), relit));
    }
    return copies;
  }

  private Rig rig(Size size) {
    if (rigs.size() > CACHED_SIZES) {
      rigs.clear();
    }
    return rigs.computeIfAbsent(size, this::newRig);
  }

  private Rig newRig(Size size) {
    AlbedoFilter filter = new AlbedoFilter(size, placement, tuning);
    Filter soften = RelightTuning.blur(tuning.softness(), size);
    return new Rig(
        filter,
        Light.NINE.stream()
            .map(light -> new GreyImage(size, filter.surface().shadowedShading(light)))
            .map(soften::apply)
            .toList());
  }
}
