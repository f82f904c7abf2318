package penumbra.face.network;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import penumbra.face.Landmarks;
import penumbra.face.Landmarks.Point;
import penumbra.image.Box;
import penumbra.image.GreyImage;
import penumbra.image.Size;

/**
 * The input and output of YuNet (Wu, Peng and Yu 2023), as OpenCV's {@code FaceDetectorYN} has
 * them: blue, green and red in 0..255, padded with black below and to the right; and for each cell
 * of three grids two scores, a box and five points.
 */
final class YuNet {
  private static final List<Integer> STRIDES = List.of(8, 16, 32);
  private static final int MULTIPLE = 32;
  private static final double MOST_OVERLAP = 0.3;

  static final List<String> OUTPUTS =
      STRIDES.stream()
          .flatMap(stride -> Stream.of("cls_", "obj_", "bbox_", "kps_").map(name -> name + stride))
          .toList();

  record Detection(Box box, Landmarks landmarks, double score) {
    /** By their intersection over their union. */
    boolean overlaps(Detection other) {
      Box that = other.box;
      double shared =
          shared(box.x(), box.width(), that.x(), that.width())
              * shared(box.y(), box.height(), that.y(), that.height());
      return shared
          > MOST_OVERLAP * (box.width() * box.height() + that.width() * that.height() - shared);
    }

    private static double shared(double from, double length, double otherFrom, double otherLength) {
      return Math.max(
          0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));
    }
  }

  private YuNet() {}

  static Size padded(Size size) {
    return new Size(
        (size.height() + MULTIPLE - 1) / MULTIPLE * MULTIPLE,
        (size.width() + MULTIPLE - 1) / MULTIPLE * MULTIPLE);
  }

  static float[] input(List<GreyImage> blueGreenRed) {
    Size padded = padded(blueGreenRed.get(0).size());
    float[] planes = new float[3 * padded.area()];
    for (int plane = 0; plane < 3; plane++) {
      GreyImage image = blueGreenRed.get(plane);
      for (int row = 0; row < image.height(); row++) {
        int to = plane * padded.area() + row * padded.width();
        System.arraycopy(image.pixels(), row * image.width(), planes, to, image.width());
      }
    }
    return planes;
  }

  /**
   * The faces in the photo's pixels, best first, none overlapping a better one.
   *
   * @param outputs in the order of {@link #OUTPUTS}
   * @param shrink the photo's pixels to one of the input's
   */
  static List<Detection> decode(
      List<float[]> outputs, Size padded, double shrink, double leastScore) {
    List<Detection> all = new ArrayList<>();
    for (int grid = 0; grid < STRIDES.size(); grid++) {
      int stride = STRIDES.get(grid);
      int columns = padded.width() / stride;
      int cells = columns * (padded.height() / stride);
      float[] classes = checked(outputs.get(4 * grid), cells);
      float[] objects = checked(outputs.get(4 * grid + 1), cells);
      float[] boxes = checked(outputs.get(4 * grid + 2), 4 * cells);
      float[] points = checked(outputs.get(4 * grid + 3), 10 * cells);
      for (int i = 0; i < cells; i++) {
        double score = Math.sqrt(clamp(classes[i]) * clamp(objects[i]));
        if (score >= leastScore) {
          Cell cell = new Cell(i, i % columns, i / columns, stride * shrink);
          all.add(new Detection(cell.box(boxes), cell.landmarks(points), score));
        }
      }
    }
    all.sort(comparingDouble(detection -> -detection.score));
    List<Detection> kept = new ArrayList<>();
    for (Detection detection : all) {
      if (kept.stream().noneMatch(detection::overlaps)) {
        kept.add(detection);
      }
    }
    return kept;
  }

  private record Cell(int index, int column, int row, double side) {
    Box box(float[] boxes) {
      double width = Math.max(2, side * Math.exp(boxes[4 * index + 2]));
      double height = Math.max(2, side * Math.exp(boxes[4 * index + 3]));
      return new Box(
          side * (column + boxes[4 * index]) - width / 2,
          side * (row + boxes[4 * index + 1]) - height / 2,
          width,
          height);
    }

    Landmarks landmarks(float[] points) {
      return new Landmarks(
          point(points, 0), point(points, 1), point(points, 2), point(points, 3), point(points, 4));
    }

    /** The network counts from the photo's corner, and a point from its first pixel's centre. */
    private Point point(float[] points, int number) {
      int at = 10 * index + 2 * number;
      return new Point(side * (column + points[at]) - 0.5, side * (row + points[at + 1]) - 0.5);
    }
  }

  private static float[] checked(float[] output, int length) {
    if (output.length != length) {
      throw new IllegalArgumentException(
          "an output has " + output.length + " values where YuNet's has " + length);
    }
    return output;
  }

  private static double clamp(float score) {
    return score < 0 ? 0 : score > 1 ? 1 : score;
  }
}
