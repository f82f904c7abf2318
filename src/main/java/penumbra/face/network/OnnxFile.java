package penumbra.face.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The little of an ONNX file that is read here. Bytes that are not ONNX end in some {@link
 * RuntimeException}.
 */
final class OnnxFile {
  // Protocol Buffers' field numbers, from onnx.proto.
  private static final int GRAPH = 7;
  private static final int NODE = 1;
  private static final int NODE_INPUT = 1;
  private static final int NODE_OUTPUT = 2;
  private static final int OPERATOR = 4;
  private static final int WEIGHTS = 5;
  private static final int WEIGHTS_NAME = 8;
  private static final int INPUT = 11;
  private static final int OUTPUT = 12;
  private static final int INNER_VALUE = 13;
  private static final int NAME = 1;
  private static final int TYPE = 2;
  private static final int TENSOR = 1;
  private static final int SHAPE = 2;
  private static final int DIMENSION = 1;
  private static final int LENGTH = 1;

  private static final byte NUMBER_TAG = 0x08;

  /** A field that none of these messages has, so that a reader passes over it. */
  private static final int UNUSED = 9;

  /** From this version of the format on, weights need not be listed as inputs. */
  private static final int UNLISTED_WEIGHTS_VERSION = 4;

  /** Later versions add only types, yet ONNX Runtime refuses one that it does not know. */
  private static final int LATEST_VERSION = 10;

  /** One field of a message, and where its tag is. */
  private record Field(ByteBuffer message, int tagAt, ByteBuffer value) {
    void hide() {
      message.put(tagAt, (byte) (UNUSED << 3 | (message.get(tagAt) & 7)));
    }
  }

  private OnnxFile() {}

  static List<String> outputs(byte[] onnx) {
    return fields(graph(ByteBuffer.wrap(onnx)), OUTPUT).stream()
        .map(output -> text(output, NAME))
        .toList();
  }

  /** The dimensions of each input, with 0 for one that the file leaves open. */
  static List<List<Integer>> inputShapes(byte[] onnx) {
    return inputs(ByteBuffer.wrap(onnx)).stream()
        .map(input -> dimensions(input).stream().map(OnnxFile::length).toList())
        .toList();
  }

  /** The same of the first output; none if the file does not give them. */
  static List<Integer> outputShape(byte[] onnx) {
    ByteBuffer output = fields(graph(ByteBuffer.wrap(onnx)), OUTPUT).get(0);
    return fields(tensor(output), SHAPE).isEmpty()
        ? List.of()
        : dimensions(output).stream().map(OnnxFile::length).toList();
  }

  /** Whether the network begins by subtracting from its input and multiplying what is left. */
  static boolean scalesItsInput(byte[] onnx) {
    ByteBuffer file = ByteBuffer.wrap(onnx);
    String value = text(inputs(file).get(0), NAME);
    List<String> operators = new ArrayList<>();
    for (ByteBuffer node : fields(graph(file), NODE)) {
      if (fields(node, NODE_INPUT).contains(UTF_8.encode(value))) {
        operators.add(text(node, OPERATOR));
        value = text(node, NODE_OUTPUT);
      }
    }
    return String.join(" ", operators).matches("(Identity |Cast )*Sub (Mul|Div) .*");
  }

  /**
   * A copy without what only hinders ONNX Runtime: the shapes that it can work out itself, and
   * weights listed as inputs, which it would not fold into constants.
   *
   * @param anySize whether the input's height and width are left open too. YuNet is distributed
   *     with one size, though its convolutions take any
   */
  static byte[] runnable(byte[] onnx, boolean anySize) {
    byte[] copy = onnx.clone();
    ByteBuffer file = ByteBuffer.wrap(copy);
    ByteBuffer graph = graph(file);
    located(graph, INNER_VALUE).forEach(Field::hide);
    fields(graph, OUTPUT).forEach(output -> located(tensor(output), SHAPE).forEach(Field::hide));
    if (anySize) {
      for (ByteBuffer dimension : dimensions(inputs(file).get(0)).subList(2, 4)) {
        located(dimension, LENGTH).forEach(Field::hide);
      }
    }
    // The version is a file's first field.
    if (copy[0] == NUMBER_TAG && copy[1] >= UNLISTED_WEIGHTS_VERSION) {
      copy[1] = (byte) Math.min(copy[1], LATEST_VERSION);
      Set<String> weights = weights(graph);
      located(graph, INPUT).stream()
          .filter(input -> weights.contains(text(input.value, NAME)))
          .forEach(Field::hide);
    }
    return copy;
  }

  /** Older files list their weights among the inputs. */
  private static List<ByteBuffer> inputs(ByteBuffer file) {
    Set<String> weights = weights(graph(file));
    return fields(graph(file), INPUT).stream()
        .filter(input -> !weights.contains(text(input, NAME)))
        .toList();
  }

  private static Set<String> weights(ByteBuffer graph) {
    return fields(graph, WEIGHTS).stream().map(one -> text(one, WEIGHTS_NAME)).collect(toSet());
  }

  private static ByteBuffer tensor(ByteBuffer value) {
    return fields(fields(value, TYPE).get(0), TENSOR).get(0);
  }

  private static List<ByteBuffer> dimensions(ByteBuffer value) {
    return fields(fields(tensor(value), SHAPE).get(0), DIMENSION);
  }

  private static ByteBuffer graph(ByteBuffer file) {
    return fields(file, GRAPH).get(0);
  }

  private static int length(ByteBuffer dimension) {
    return dimension.hasRemaining() && dimension.get() == NUMBER_TAG
        ? Math.toIntExact(Math.max(0, varint(dimension)))
        : 0;
  }

  private static String text(ByteBuffer message, int number) {
    List<ByteBuffer> found = fields(message, number);
    return found.isEmpty() ? "" : UTF_8.decode(found.get(0)).toString();
  }

  private static List<ByteBuffer> fields(ByteBuffer message, int number) {
    return located(message, number).stream().map(Field::value).toList();
  }

  private static List<Field> located(ByteBuffer message, int number) {
    List<Field> found = new ArrayList<>();
    for (ByteBuffer in = message.duplicate(); in.hasRemaining(); ) {
      int tagAt = in.position();
      long tag = varint(in);
      int length =
          switch ((int) (tag & 7)) {
            case 0 -> {
              varint(in);
              yield 0;
            }
            case 1 -> Long.BYTES;
            case 2 -> Math.toIntExact(varint(in));
            case 5 -> Integer.BYTES;
            default -> throw new IllegalArgumentException("not Protocol Buffers");
          };
      ByteBuffer value = in.slice(in.position(), length);
      in.position(in.position() + length);
      if (tag >> 3 == number) {
        found.add(new Field(message, tagAt, value));
      }
    }
    return found;
  }

  private static long varint(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
