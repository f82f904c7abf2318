package penumbra.source;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The flash that a name such as {@code yaleB01_P00A+035E-20.pgm} records. */
final class YaleLight {
  private static final Pattern LIT =
      Pattern.compile("(?i)yaleB\\d+_P\\d\\d(A([+-]\\d{3})E([+-]\\d\\d))");
  private static final Pattern AMBIENT = Pattern.compile("(?i)yaleB\\d+_P\\d\\d_Ambient");

  /** Degrees from the camera's axis. These give the published 263, 456, 455, 526 and 714 images. */
  private static final double[] SUBSET_LIMITS = {12.5, 25.5, 52, 78};

  private YaleLight() {}

  static boolean isAmbient(String name) {
    return mayBeYale(name) && AMBIENT.matcher(name).lookingAt();
  }

  /** Azimuth, elevation, light and subset; or nothing for any other name. */
  static Map<String, String> metadata(String name) {
    Matcher lit = mayBeYale(name) ? LIT.matcher(name) : null;
    if (lit == null || !lit.lookingAt()) {
      return Map.of();
    }
    int azimuth = Integer.parseInt(lit.group(2));
    int elevation = Integer.parseInt(lit.group(3));
    double angle =
        Math.toDegrees(
            Math.acos(Math.cos(Math.toRadians(azimuth)) * Math.cos(Math.toRadians(elevation))));
    int subset = 1;
    while (subset <= SUBSET_LIMITS.length && angle > SUBSET_LIMITS[subset - 1]) {
      subset++;
    }
    return Map.of(
        "azimuth", String.valueOf(azimuth),
        "elevation", String.valueOf(elevation),
        "light", lit.group(1).toUpperCase(Locale.ROOT),
        "subset", String.valueOf(subset));
  }

  private static boolean mayBeYale(String name) {
    return name.regionMatches(true, 0, "yaleB", 0, 5);
  }
}
