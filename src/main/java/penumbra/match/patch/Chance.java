package penumbra.match.patch;

import static penumbra.match.patch.PatchGrid.LENGTH;

import java.util.List;
import java.util.Random;
import penumbra.image.Separable;
import penumbra.image.Size;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;

/**
 * How well dictionaries fit just anybody. Those learned from many photos, or from a blurred one,
 * hold the smooth patterns that all faces share, and would win over the dictionaries of one sharp
 * photo.
 *
 * <p>The yardstick is a fixed random texture. With C the covariance of its unit patches, a basis Q
 * keeps the share tr(Q'CQ) of one on average.
 */
final class Chance {
  /** About the share of a one-photo dictionary, so that its gain is about 1. */
  private static final double USUAL = 0.25;

  /** Blank dictionaries keep nothing, and must not get an endless gain for it. */
  private static final double LEAST = 0.1;

  /** Strangers' scores grow as about this power of the share. */
  private static final double GROWTH = 1.45;

  private static final Matrix COVARIANCE = covariance();

  private Chance() {}

  /** The factor that evens out strangers' scores against one level's dictionaries. */
  static double gain(List<Matrix> bases) {
    double squares = 0;
    for (Matrix basis : bases) {
      double share = Blas.dot(basis.times(COVARIANCE).values(), basis.values());
      squares += share * share;
    }
    return Math.pow(USUAL / Math.max(LEAST, Math.sqrt(squares / bases.size())), GROWTH);
  }

  /** For each unit row y, y'Cy: the mean share of the random texture that lies along it. */
  static double[] shares(Matrix units) {
    float[] spread = units.times(COVARIANCE).values();
    double[] shares = new double[units.rows()];
    for (int row = 0; row < shares.length; row++) {
      shares[row] = Vectors.dot(spread, row * LENGTH, units.values(), row * LENGTH, LENGTH);
    }
    return shares;
  }

  private static Matrix covariance() {
    Size size = new Size(160, 160);
    // Random's sequence is part of its specification, so every JVM gets the same texture.
    Random random = new Random(0);
    float[] noise = new float[size.area()];
    for (int i = 0; i < noise.length; i++) {
      noise[i] = (random.nextFloat() - 0.5f) * 5.5f;
    }
    LogImage image = new LogImage(size, Separable.blur(size, 1, 2).apply(noise));
    Matrix patches =
        new PatchGrid(size, PatchGrid.SIDE / 2)
            .cutAll(new Texture(size, PatchCutter.FULL_SIGMA).of(image));
    patches.normalizeRows();
    Matrix covariance = patches.transposed().times(patches);
    for (int i = 0; i < covariance.values().length; i++) {
      covariance.values()[i] /= patches.rows();
    }
    return covariance;
  }
}
