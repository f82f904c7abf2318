package penumbra.feature;

import penumbra.image.GreyImage;
import penumbra.image.Neighbours;
import penumbra.image.Size;
import penumbra.linalg.Vectors;

/**
 * What {@link Lbp} and {@link Ltp} share: eight samples on a circle round each pixel, and a
 * histogram of their uniform patterns for each cell of about {@code cell} pixels a side.
 */
record LocalPatterns(int radius, int cell) {
  private static final int SAMPLES = 8;

  /** The 58 patterns with at most two changes round the circle, in rising order, then the rest. */
  private static final int BINS = 59;

  private static final int[] BIN_OF = bins();

  LocalPatterns {
    if (radius < 1 || radius > 16 || cell < 4 || cell > 1024) {
      throw new IllegalArgumentException("radius must be 1 to 16 and cell 4 to 1024");
    }
  }

  int length(Size size) {
    return cells(size.height()) * cells(size.width()) * BINS;
  }

  private int cells(int side) {
    return Math.max(1, side / cell);
  }

  /** Each bilinear sample less the centre, from the right one on, turning downwards. */
  float[][] differences(GreyImage image) {
    Neighbours neighbours = new Neighbours(image, radius + 1);
    float[] values = new float[image.size().area()];
    float[][] differences = new float[SAMPLES][values.length];
    for (int sample = 0; sample < SAMPLES; sample++) {
      double down = offset(Math.sin(2 * Math.PI * sample / SAMPLES));
      double right = offset(Math.cos(2 * Math.PI * sample / SAMPLES));
      for (int row = (int) Math.floor(down); row < down + 1; row++) {
        for (int column = (int) Math.floor(right); column < right + 1; column++) {
          // Interpolating differences, not values, leaves a flat region exactly zero.
          Vectors.addScaled(neighbours.at(row, column, values), image.pixels(), -1);
          double weight = (1 - Math.abs(row - down)) * (1 - Math.abs(column - right));
          Vectors.addScaled(differences[sample], values, (float) weight);
        }
      }
    }
    return differences;
  }

  /** Counts, cell after cell, of the patterns whose bits are sign · difference ≥ threshold. */
  float[] histograms(Size size, float[][] differences, int sign, float threshold) {
    int[] patterns = new int[size.area()];
    for (int sample = 0; sample < SAMPLES; sample++) {
      float[] values = differences[sample];
      for (int i = 0; i < patterns.length; i++) {
        // The sign bit, since a branch would be mispredicted half the time; adding 0 clears a -0.
        patterns[i] |=
            (~Float.floatToRawIntBits(sign * values[i] - threshold + 0f) >>> 31) << sample;
      }
    }
    int down = cells(size.height());
    int across = cells(size.width());
    float[] counts = new float[length(size)];
    for (int row = 0, i = 0; row < size.height(); row++) {
      int first = row * down / size.height() * across;
      for (int column = 0; column < size.width(); column++, i++) {
        counts[(first + column * across / size.width()) * BINS + BIN_OF[patterns[i]]]++;
      }
    }
    return counts;
  }

  /** Rounded, so that the samples on the axes fall exactly on pixels. */
  private double offset(double unit) {
    return Math.rint(radius * unit * 1e9) / 1e9;
  }

  private static int[] bins() {
    int[] bins = new int[1 << SAMPLES];
    for (int pattern = 0, next = 0; pattern < bins.length; pattern++) {
      int turned = (pattern >> 1) | ((pattern & 1) << (SAMPLES - 1));
      bins[pattern] = Integer.bitCount(pattern ^ turned) <= 2 ? next++ : BINS - 1;
    }
    return bins;
  }
}
