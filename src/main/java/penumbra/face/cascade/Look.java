package penumbra.face.cascade;

import java.util.List;
import penumbra.image.Filter;

/**
 * How light is treated in one look at a photo.
 *
 * @param main for finding a face and placing it
 * @param other for finding it only
 */
record Look(Filter main, Filter other, Filter eyes) {
  private static final Tuning.Lights RADII = Tuning.DEFAULT.lights();

  static final Look USUAL =
      new Look(new EvenLight(RADII.face()), image -> image, new EvenLight(RADII.eye()));

  /** For a face that a shadow's edge crosses. */
  static final Look SHADOWED =
      new Look(
          new NoShadows(RADII.face()), new EvenLight(RADII.fine()), new NoShadows(RADII.eye()));

  /** For deep or broken shadows. */
  static final Look HARSH =
      new Look(
          new LocalRank(RADII.fine()), new NoShadows(RADII.fine()), new LocalRank(RADII.eyeRank()));

  List<Filter> lights() {
    return List.of(other, main);
  }
}
