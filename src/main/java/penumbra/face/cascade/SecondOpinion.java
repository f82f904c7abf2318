package penumbra.face.cascade;

import java.util.List;
import penumbra.face.cascade.Inspection.Sighting;
import penumbra.image.Filter;

/**
 * Judges a near miss afresh, by two face cascades in six lights. What passes for a face by chance
 * does so in one light, and a badly lit face passes a little in most.
 */
final class SecondOpinion {
  private static final Tuning.Lights RADII = Tuning.DEFAULT.lights();
  private static final List<Cascade> CASCADES =
      List.of(Inspection.FACE, CascadeFile.read("frontalface_alt2"));
  private static final List<Filter> LIGHTS =
      List.of(
          Look.USUAL.other(),
          Look.USUAL.main(),
          Look.SHADOWED.main(),
          Look.HARSH.other(),
          Look.HARSH.main(),
          new LocalRank(RADII.wideRank()));

  private SecondOpinion() {}

  static Sighting of(Pyramid photo, Window window) {
    Vote vote = Tuning.DEFAULT.climb().last();
    double support = 0;
    for (Cascade cascade : CASCADES) {
      for (Filter light : LIGHTS) {
        support += vote.take(cascade, cascade, photo, window, light).support();
      }
    }
    // As much as an inspection's two votes would give.
    double ofTwo = 2 * support / (CASCADES.size() * LIGHTS.size());
    return Inspection.weigh(photo, window, window, ofTwo, Look.HARSH);
  }
}
