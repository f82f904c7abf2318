package penumbra.face.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The little of an ONNX file that is read without OpenCV. Bytes that are not ONNX end in some
 * {@link RuntimeException}.
 */
final class OnnxFile {
  // Protocol Buffers' field numbers, from onnx.proto.
  private static final int GRAPH = 7;
  private static final int OUTPUT = 12;
  private static final int NAME = 1;
  private static final int[] GRAPH_INPUT_TYPE_TENSOR_SHAPE = {GRAPH, 11, 2, 1, 2};
  private static final int DIMENSION = 1;

  private static final byte NAME_TAG = 0x12;
  private static final byte NUMBER_TAG = 0x08;
  private static final int LONGEST_NUMBER = 10;
  private static final byte UNUSED_BYTES_TAG = 0x7a;

  private OnnxFile() {}

  static List<String> outputs(byte[] onnx) {
    return fields(fields(ByteBuffer.wrap(onnx), GRAPH).get(0), OUTPUT).stream()
        .map(output -> UTF_8.decode(fields(output, NAME).get(0)).toString())
        .toList();
  }

  /**
   * Gives numbers to the named dimensions of the input, since OpenCV will not read a network that
   * asks for the shape of such an input. Each name is overwritten by a number of the same length,
   * so nothing else in the file moves.
   */
  static byte[] withFixedShape(byte[] onnx, int... shape) {
    ByteBuffer file = ByteBuffer.wrap(onnx.clone());
    ByteBuffer message = file;
    for (int field : GRAPH_INPUT_TYPE_TENSOR_SHAPE) {
      message = fields(message, field).get(0);
    }
    List<ByteBuffer> dimensions = fields(message, DIMENSION);
    for (int i = 0; i < dimensions.size(); i++) {
      if (dimensions.get(i).hasRemaining() && dimensions.get(i).get(0) == NAME_TAG) {
        overwrite(dimensions.get(i), shape[i]);
      }
    }
    return file.array();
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
