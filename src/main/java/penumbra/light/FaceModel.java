package penumbra.light;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import penumbra.image.Size;

/**
 * A face as a quartic dome with bumps on it, and skin with darker marks on it. Depth is in eye
 * distances. The average's proportions follow the neutral head of ICT-FaceKit (USC ICT), but its
 * cheeks fall away sooner, which recognises better.
 */
record FaceModel(Dome dome, double roundness, List<Bump> relief, List<Bump> marks) {
  /**
   * @param tilt how fast the face falls away from brow to chin
   * @param backdrop beyond the cheeks of a loose crop it would be a cliff; it is flat from here on
   */
  record Dome(double tilt, double backdrop) {
    double depth(double u, double v) {
      double uu = u * u;
      double w = v - 0.4;
      return 0.16 * uu - 1.05 * uu * uu - tilt * w - 0.1 * w * w - 0.61 * uu * w * w;
    }
  }

  static final FaceModel AVERAGE =
      new FaceModel(
          new Dome(0.1, -1.2),
          1,
          List.of(
              new Bump(0, 0.52, 0.13, 0.14, 0.14), // tip of the nose
              new Bump(0, 0.21, 0.14, 0.21, 0.14), // its bridge
              new Bump(0.18, 0.49, 0.06, 0.06, 0.12), // its wings
              new Bump(0.47, -0.02, 0.28, 0.20, -0.42), // sockets
              new Bump(0.64, -0.21, 0.39, 0.16, 0.16), // brows
              new Bump(0.51, 0.03, 0.15, 0.13, 0.23), // eyeballs
              new Bump(0, 0.89, 0.27, 0.11, 0.11), // upper lip
              new Bump(0, 1.14, 0.20, 0.06, 0.08), // lower lip
              new Bump(0, 1.46, 0.41, 0.29, 0.13), // chin
              new Bump(0.59, 0.43, 0.25, 0.27, -0.08)), // cheeks
          List.of(
              new Bump(0.52, -0.25, 0.22, 0.06, 0.40), // eyebrows
              new Bump(0.5, 0, 0.15, 0.05, 0.30), // lashes
              new Bump(0.5, 0, 0.07, 0.06, 0.30), // irises
              new Bump(0.14, 0.64, 0.06, 0.03, 0.35), // nostrils
              new Bump(0, 1, 0.26, 0.08, 0.10), // lips
              new Bump(0, 1, 0.30, 0.02, 0.12))); // the line between them

  /** The average with deeper relief, most of all round the eyes, flatter lips and paler marks. */
  static final FaceModel DEEP =
      new FaceModel(
          new Dome(-0.08, -2),
          1.3,
          AVERAGE.reliefTimes(0.8, 1.8, 1.3, 1.7, 1.95, 2.1, 0.65, 0.65, 1.3, 1.3),
          AVERAGE.marks.stream().map(mark -> mark.times(0.5)).toList());

  private List<Bump> reliefTimes(double... gains) {
    return IntStream.range(0, relief.size()).mapToObj(i -> relief.get(i).times(gains[i])).toList();
  }

  FaceModel varied(RandomGenerator random) {
    return new FaceModel(
        dome,
        roundness * Math.exp(0.15 * random.nextGaussian()),
        relief.stream().map(bump -> bump.varied(random, 0.1)).toList(),
        marks.stream().map(bump -> bump.varied(random, 0.18)).toList());
  }

  Surface surface(Size size, Placement placement) {
    double[] across = placement.across(size);
    double[] down = placement.down(size);
    float[] depth = Bump.draw(relief, across, down);
    double pixelsPerUnit = placement.eyeDistance(size);
    for (int row = 0, i = 0; row < down.length; row++) {
      for (int column = 0; column < across.length; column++, i++) {
        double height = depth[i] + roundness * dome.depth(across[column], down[row]);
        depth[i] = (float) (Math.max(dome.backdrop, height) * pixelsPerUnit);
      }
    }
    return new Surface(size, depth);
  }

  /** Each pixel's albedo, where plain skin is 1. */
  float[] albedo(Size size, Placement placement) {
    float[] albedo = Bump.draw(marks, placement.across(size), placement.down(size));
    for (int i = 0; i < albedo.length; i++) {
      albedo[i] = Math.max(0.1f, 1 - albedo[i]);
    }
    return albedo;
  }
}
