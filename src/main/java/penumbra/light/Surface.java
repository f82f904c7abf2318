package penumbra.light;

import penumbra.image.Size;

/** A height field, in pixels towards the camera, and how light falls on it. */
final class Surface {
  /** How far below an obstacle, in pixels, a ray passes before the shadow is full. */
  private static final float PENUMBRA = 1;

  final Size size;
  final float[] normalX;
  final float[] normalY;
  final float[] normalZ;
  private final float[] depth;
  private final float summit;

  Surface(Size size, float[] depth) {
    this.size = size;
    this.depth = depth;
    normalX = new float[depth.length];
    normalY = new float[depth.length];
    normalZ = new float[depth.length];
    int width = size.width();
    float highest = Float.NEGATIVE_INFINITY;
    for (int row = 0, i = 0; row < size.height(); row++) {
      int up = Math.max(0, row - 1);
      int down = Math.min(size.height() - 1, row + 1);
      for (int column = 0; column < width; column++, i++) {
        int left = Math.max(0, column - 1);
        int right = Math.min(width - 1, column + 1);
        float slopeX =
            (depth[row * width + right] - depth[row * width + left]) / Math.max(1, right - left);
        float slopeDown =
            (depth[down * width + column] - depth[up * width + column]) / Math.max(1, down - up);
        normalZ[i] = 1 / (float) Math.sqrt(slopeX * slopeX + slopeDown * slopeDown + 1);
        normalX[i] = -slopeX * normalZ[i];
        normalY[i] = slopeDown * normalZ[i];
        highest = Math.max(highest, depth[i]);
      }
    }
    summit = highest;
  }

  /** Lambert's max(n·s, 0) at each pixel: attached shadows only. */
  float[] shading(Light light) {
    float x = (float) light.x();
    float y = (float) light.y();
    float z = (float) light.z();
    float[] shading = new float[depth.length];
    for (int i = 0; i < shading.length; i++) {
      shading[i] = Math.max(0, normalX[i] * x + normalY[i] * y + normalZ[i] * z);
    }
    return shading;
  }

  /** The shading with cast shadows too, found by walking from each pixel towards the light. */
  float[] shadowedShading(Light light) {
    float[] shading = shading(light);
    double run = Math.max(Math.abs(light.x()), Math.abs(light.y()));
    if (run < 1e-6) {
      return shading;
    }
    float stepX = (float) (light.x() / run);
    float stepDown = (float) (-light.y() / run);
    float rise = (float) (light.z() / run);
    for (int i = 0; i < shading.length; i++) {
      if (shading[i] > 0) {
        shading[i] *= visibility(i / size.width(), i % size.width(), stepX, stepDown, rise);
      }
    }
    return shading;
  }

  private float visibility(int row, int column, float stepX, float stepDown, float rise) {
    float x = column + 0.5f + stepX;
    float y = row + 0.5f + stepDown;
    float z = depth[row * size.width() + column] + rise;
    float buried = 0;
    while (z < summit
        && buried < PENUMBRA
        && x >= 0
        && y >= 0
        && x < size.width()
        && y < size.height()) {
      buried = Math.max(buried, depth[((int) y) * size.width() + (int) x] - z);
      x += stepX;
      y += stepDown;
      z += rise;
    }
    return Math.max(0, 1 - buried / PENUMBRA);
  }
}
