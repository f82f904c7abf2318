package penumbra.face.network;

import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.face.Landmarks;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.Size;

/**
 * From a face to a unit vector, by a network that takes (level − mean) / scale for levels of 0 to
 * 255. Deterministic, and safe to share between threads.
 *
 * @param size the side of the network's square input
 */
public record Embedder(OnnxNetwork network, int size, Order order, double mean, double scale)
    implements Serializable {
  // As InsightFace's ArcFace models have them.
  static final int USUAL_SIZE = 112;
  private static final double USUAL_MEAN = 127.5;
  private static final double USUAL_SCALE = 127.5;

  private static final int LEAST_SIZE = 16;
  private static final int MOST_SIZE = 512;
  private static final int LEAST_LENGTH = 16;
  private static final int MOST_LENGTH = 8192;

  /** Of the input's planes. */
  public enum Order {
    RGB,
    BGR
  }

  public Embedder {
    requireUsable(size, mean, scale);
  }

  static void requireUsable(int size, double mean, double scale) {
    if (size < LEAST_SIZE || size > MOST_SIZE) {
      throw new IllegalArgumentException("size must be " + LEAST_SIZE + " to " + MOST_SIZE);
    }
    if (!(Double.isFinite(mean) && Double.isFinite(scale) && scale > 0)) {
      throw new IllegalArgumentException("mean must be a number, and scale one above 0");
    }
  }

  /**
   * With what the file tells: its size, and plain levels if it scales them itself, as SFace does.
   * The rest is as for ArcFace. Throws an {@link InputException} if its input is no face.
   */
  public static Embedder of(OnnxNetwork network) {
    int fixed = fixedSize(network);
    boolean scales = read(network, () -> OnnxFile.scalesItsInput(network.bytes()));
    return new Embedder(
        network,
        fixed == 0 ? USUAL_SIZE : fixed,
        Order.RGB,
        scales ? 0 : USUAL_MEAN,
        scales ? 1 : USUAL_SCALE);
  }

  /**
   * The length of a vector. Throws an {@link InputException} if the file is no embedding network,
   * or does not fit these values.
   */
  public int check() {
    int fixed = fixedSize(network);
    if (fixed != 0 && fixed != size) {
      throw new InputException(
          "%s takes faces of %d pixels a side, not %d. Set size=%d"
              .formatted(network.name(), fixed, size, fixed));
    }
    if (mean > 1 && scale > 1 && of(network).mean == 0) {
      throw new InputException(
          network.name() + " scales its input itself, as SFace does. Set mean=0 and scale=1");
    }
    GreyImage ramp = new GreyImage(new Size(size, size));
    for (int i = 0; i < ramp.pixels().length; i++) {
      ramp.pixels()[i] = 255f * i / ramp.pixels().length;
    }
    float[] vector;
    try {
      vector = run(List.of(ramp));
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException e) {
      String reason = String.valueOf(e.getMessage()).replaceAll("[\\s>]+", " ").strip();
      throw new InputException(
          unfit(network, "ONNX Runtime cannot run it at size=" + size + " (" + reason + ")"), e);
    }
    if (vector.length < LEAST_LENGTH || vector.length > MOST_LENGTH) {
      throw new InputException(
          unfit(
              network,
              "it gives %d values, not %d to %d"
                  .formatted(vector.length, LEAST_LENGTH, MOST_LENGTH)));
    }
    return unit(vector).length;
  }

  /** The length of a vector, by the file's word if it has one, so that a driver loads nothing. */
  public int length() {
    int declared =
        OnnxFile.outputShape(network.bytes()).stream().skip(1).reduce(1, (a, b) -> a * b);
    return declared >= LEAST_LENGTH && declared <= MOST_LENGTH ? declared : check();
  }

  /** Throws an {@link InputException} if the network gives zeros, or what is not a number. */
  public float[] embed(Photo photo, Landmarks landmarks, @Nullable Retouch retouch) {
    return unit(run(AlignedFace.of(photo, landmarks, size, retouch)));
  }

  /** From planes of red, green and blue, or one of grey. */
  float[] input(List<GreyImage> planes) {
    int area = size * size;
    float[] input = new float[3 * area];
    for (int plane = 0; plane < 3; plane++) {
      float[] levels =
          planes.get((order == Order.RGB ? plane : 2 - plane) % planes.size()).pixels();
      for (int i = 0; i < area; i++) {
        input[plane * area + i] = (float) ((levels[i] - mean) / scale);
      }
    }
    return input;
  }

  private float[] run(List<GreyImage> planes) {
    return network.run(input(planes), new Size(size, size), network.outputs().subList(0, 1)).get(0);
  }

  private float[] unit(float[] vector) {
    double squares = 0;
    for (float value : vector) {
      squares += (double) value * value;
    }
    if (!(squares > 0 && Double.isFinite(squares))) {
      throw new InputException(
          network.name()
              + " gives zeros, or values that are not numbers. Check the file, mean and scale");
    }
    double norm = Math.sqrt(squares);
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) (vector[i] / norm);
    }
    return vector;
  }

  /** Or 0 if the file leaves it open. What can be refused without running it is refused here. */
  private static int fixedSize(OnnxNetwork network) {
    List<String> outputs = read(network, network::outputs);
    List<List<Integer>> inputs = read(network, () -> OnnxFile.inputShapes(network.bytes()));
    if (outputs.containsAll(YuNet.OUTPUTS)) {
      throw new InputException(
          network.name() + " is a YuNet, which finds faces but embeds none. Give it as --detector");
    }
    // AdaFace and its like give the vector's norm as a second output.
    if (inputs.size() != 1 || outputs.isEmpty() || outputs.size() > 2) {
      throw new InputException(
          unfit(
              network,
              "it has %d inputs and %d outputs, not one of each"
                  .formatted(inputs.size(), outputs.size())));
    }
    List<Integer> shape = inputs.get(0);
    if (shape.size() == 4 && shape.get(3) == 3) {
      throw new InputException(
          "%s takes its colours last, as %s. Export it with channels first (NCHW)"
              .formatted(network.name(), shape));
    }
    int side = shape.size() == 4 ? shape.get(3) : 0;
    if (shape.size() != 4
        || shape.get(0) > 1
        || (shape.get(1) != 3 && shape.get(1) != 0)
        || shape.get(2) != side
        || (side != 0 && (side < LEAST_SIZE || side > MOST_SIZE))) {
      throw new InputException(
          unfit(network, "its input is " + shape + ", not one square of three colours"));
    }
    return side;
  }

  private static <T> T read(OnnxNetwork network, Supplier<T> part) {
    try {
      return part.get();
    } catch (RuntimeException e) {
      throw new InputException(
          unfit(network, "it is not ONNX, or only a part of it was downloaded"), e);
    }
  }

  private static String unfit(OnnxNetwork network, String why) {
    return network.name()
        + " is not a usable face embedding network: "
        + why
        + ". Use one such as OpenCV's SFace or InsightFace's ArcFace (docs/networks.md)";
  }
}
