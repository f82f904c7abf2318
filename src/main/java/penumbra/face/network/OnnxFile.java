package penumbra.face.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The little of an ONNX file that is read without OpenCV. Bytes that are not ONNX end in some
 * {@link RuntimeException}.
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
  private static final int NAME = 1;
  private static final int[] TYPE_TENSOR_SHAPE = {2, 1, 2};
  private static final int DIMENSION = 1;

  private static final byte NAME_TAG = 0x12;
  private static final byte NUMBER_TAG = 0x08;
  private static final int LONGEST_NUMBER = 10;
  private static final byte UNUSED_BYTES_TAG = 0x7a;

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
   * Gives numbers to the named dimensions of the input, since OpenCV will not read a network that
   * asks for the shape of such an input. Each name is overwritten by a number of the same length,
   * so nothing else in the file moves.
   */
  static void fixShape(ByteBuffer file, int... shape) {
    List<ByteBuffer> dimensions = dimensions(inputs(file).get(0));
    for (int i = 0; i < dimensions.size(); i++) {
      if (dimensions.get(i).hasRemaining() && dimensions.get(i).get(0) == NAME_TAG) {
        overwrite(dimensions.get(i), shape[i]);
      }
    }
  }

  private static ByteBuffer graph(ByteBuffer file) {
    return fields(file, GRAPH).get(0);
  }

  /** Older files list their weights among the inputs. */
  private static List<ByteBuffer> inputs(ByteBuffer file) {
    Set<String> weights =
        fields(graph(file), WEIGHTS).stream()
            .map(tensor -> text(tensor, WEIGHTS_NAME))
            .collect(toSet());
    return fields(graph(file), INPUT).stream()
        .filter(input -> !weights.contains(text(input, NAME)))
        .toList();
  }

  private static List<ByteBuffer> dimensions(ByteBuffer input) {
    ByteBuffer message = input;
    for (int field : TYPE_TENSOR_SHAPE) {
      message = fields(message, field).get(0);
    }
    return fields(message, DIMENSION);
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

  /** A number may have leading zeros; what is still left becomes a field that ONNX does not use. */
  private static void overwrite(ByteBuffer dimension, int number) {
    dimension.put(NUMBER_TAG);
    int length = dimension.remaining() <= LONGEST_NUMBER ? dimension.remaining() : 2;
    for (int rest = number; length > 0; rest >>= 7) {
      dimension.put((byte) ((rest & 0x7f) | (--length > 0 ? 0x80 : 0)));
    }
    if (dimension.hasRemaining()) {
      dimension.put(UNUSED_BYTES_TAG).put((byte) (dimension.remaining() - 1));
    }
  }

  private static List<ByteBuffer> fields(ByteBuffer message, int number) {
    List<ByteBuffer> found = new ArrayList<>();
    for (ByteBuffer in = message.duplicate(); in.hasRemaining(); ) {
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
        found.add(value);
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
