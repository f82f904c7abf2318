package penumbra.light;

import java.util.List;
import java.util.random.RandomGenerator;
import penumbra.linalg.Vectors;

/** A Gaussian at (u, v) in face coordinates, together with its mirror image at (−u, v). */
record Bump(double u, double v, double width, double height, double amount) {
  /** A slightly different bump; {@code spread} is the relative deviation of its measures. */
  Bump varied(RandomGenerator random, double spread) {
    return new Bump(
        u * (1 + 0.3 * spread * random.nextGaussian()),
        v + 0.15 * spread * random.nextGaussian(),
        width * Math.exp(spread * random.nextGaussian()),
        height * Math.exp(spread * random.nextGaussian()),
        amount * (1 + spread * random.nextGaussian()));
  }

  Bump times(double gain) {
    return new Bump(u, v, width, height, gain * amount);
  }

  /** The sum of the bumps at each pixel, given each column's u and each row's v. */
  static float[] draw(List<Bump> bumps, double[] across, double[] down) {
    float[][] profiles = new float[bumps.size()][across.length];
    for (int b = 0; b < profiles.length; b++) {
      Bump bump = bumps.get(b);
      for (int column = 0; column < across.length; column++) {
        profiles[b][column] =
            (float)
                (bell((across[column] - bump.u) / bump.width)
                    + bell((across[column] + bump.u) / bump.width));
      }
    }
    float[] map = new float[across.length * down.length];
    for (int row = 0; row < down.length; row++) {
      float[] line = new float[across.length];
      for (int b = 0; b < profiles.length; b++) {
        Bump bump = bumps.get(b);
        Vectors.addScaled(
            line, profiles[b], (float) (bump.amount * bell((down[row] - bump.v) / bump.height)));
      }
      System.arraycopy(line, 0, map, row * line.length, line.length);
    }
    return map;
  }

  private static double bell(double x) {
    // Far tails would be denormal floats, which are slow.
    return Math.abs(x) > 6 ? 0 : Math.exp(-0.5 * x * x);
  }
}
