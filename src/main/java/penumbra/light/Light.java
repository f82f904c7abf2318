package penumbra.light;

import java.util.List;

/** A direction towards a distant light: x to the image's right, y up, z towards the camera. */
public record Light(double x, double y, double z) {
  /**
   * The nine lights that span a face's appearance (Lee, Ho and Kriegman 2005). Patel et al. print
   * the last elevation as −84°; Lee's own list converts to +84°.
   */
  public static final List<Light> NINE =
      List.of(
          at(0, 0),
          at(49, 17),
          at(-68, 0),
          at(73, -18),
          at(77, 37),
          at(-84, 47),
          at(-84, -47),
          at(82, -56),
          at(-50, 84));

  /** From degrees. As in Yale's file names, a positive azimuth lights the image's left. */
  public static Light at(double azimuth, double elevation) {
    double around = Math.toRadians(azimuth);
    double up = Math.toRadians(elevation);
    return new Light(
        -Math.sin(around) * Math.cos(up), Math.sin(up), Math.cos(around) * Math.cos(up));
  }
}
