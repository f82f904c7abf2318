package penumbra.match.patch;

import penumbra.image.GreyImage;
import penumbra.image.Size;

/** The logarithm of an image, in which shading is added to the albedo and no longer scales it. */
record LogImage(Size size, float[] values) {

  /** From pixels that are not negative. */
  static LogImage of(GreyImage image, float offset) {
    float[] pixels = image.pixels();
    float[] values = new float[pixels.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.log(pixels[i] + offset);
    }
    return new LogImage(image.size(), values);
  }

  /** Minus the second difference down, plus {@code across} times minus the one across. */
  float[] curvature(float across) {
    int height = size.height();
    int width = size.width();
    float[] curvature = new float[values.length];
    for (int row = 0; row < height; row++) {
      int here = row * width;
      int above = Math.max(0, row - 1) * width;
      int below = Math.min(height - 1, row + 1) * width;
      float left = values[here];
      float centre = left;
      for (int column = 0; column < width; column++) {
        float right = values[here + Math.min(width - 1, column + 1)];
        curvature[here + column] =
            (2 * centre - values[above + column] - values[below + column])
                + across * (2 * centre - left - right);
        left = centre;
        centre = right;
      }
    }
    return curvature;
  }

  /**
   * The squared response to a 3x3 checkerboard. Edges and skin give almost none, so it measures
   * noise: a sensor's in deep shadow, or an occluder's.
   */
  float[] roughness() {
    float[] down = curvature(0);
    float[] roughness = new float[down.length];
    int last = size.width() - 1;
    for (int start = 0; start < down.length; start += last + 1) {
      for (int column = 0; column <= last; column++) {
        float checker =
            2 * down[start + column]
                - down[start + Math.max(0, column - 1)]
                - down[start + Math.min(last, column + 1)];
        roughness[start + column] = checker * checker;
      }
    }
    return roughness;
  }
}
