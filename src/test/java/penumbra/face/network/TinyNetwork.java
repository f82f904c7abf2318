package penumbra.face.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Writes small ONNX networks. The numbers of fields are those of onnx.proto. */
public final class TinyNetwork {
  /** Of the vectors of {@link #bytes}. */
  public static final int LENGTH = 128;

  private static final int POOL = 7;
  private static final int CELLS = 112 / POOL;

  private TinyNetwork() {}

  /**
   * An embedding network with ArcFace's input, of 400 KB. It tells synthetic people apart in even
   * light: it pools the face, and projects each cell's difference from its neighbours at random.
   */
  public static byte[] bytes(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int area = CELLS * CELLS;
    float[] weights = new float[LENGTH * 3 * area];
    for (int plane = 0; plane < LENGTH * 3; plane++) {
      // Only cells that a tight crop covers; and only asymmetry, which the average face lacks.
      for (int row = 6; row < 13; row++) {
        for (int column = 5; column < CELLS / 2; column++) {
          float weight = (float) random.nextGaussian();
          for (int side = 0; side < 2; side++) {
            int at = plane * area + row * CELLS + (side == 0 ? column : CELLS - 1 - column);
            float signed = side == 0 ? weight : -weight;
            weights[at] += 2 * signed;
            weights[at - CELLS] -= signed;
            weights[at + CELLS] -= signed;
          }
        }
      }
    }
    // So that a symmetric image has a vector too.
    float[] bias = new float[LENGTH];
    bias[0] = 0.01f;
    return model(
        input("face", 0, 3, 112, 112),
        pool("face", "cells", POOL),
        node("Flatten", "flat", List.of("cells")),
        weights("weights", weights, LENGTH, 3 * area),
        weights("bias", bias, LENGTH),
        node("Gemm", "vector", List.of("flat", "weights", "bias"), attribute("transB", 1)),
        output("vector", 1, LENGTH));
  }

  static byte[] model(byte[]... graph) {
    return join(number(1, 7), field(7, text(2, "tiny"), join(graph)), field(8, number(2, 11)));
  }

  /** A length of 0 is left open. */
  static byte[] input(String name, int... shape) {
    return field(11, value(name, shape));
  }

  static byte[] output(String name, int... shape) {
    return field(12, value(name, shape));
  }

  static byte[] node(String operator, String output, List<String> inputs, byte[]... attributes) {
    List<byte[]> parts = new ArrayList<>();
    inputs.forEach(input -> parts.add(text(1, input)));
    parts.addAll(List.of(text(2, output), text(3, output), text(4, operator), join(attributes)));
    return field(1, parts.toArray(byte[][]::new));
  }

  static byte[] pool(String input, String output, int side) {
    return node(
        "AveragePool",
        output,
        List.of(input),
        square("kernel_shape", side),
        square("strides", side));
  }

  static byte[] weights(String name, float[] values, int... shape) {
    ByteBuffer raw =
        ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
    raw.asFloatBuffer().put(values);
    byte[] dimensions =
        join(IntStream.of(shape).mapToObj(n -> number(1, n)).toArray(byte[][]::new));
    return field(5, dimensions, number(2, 1), text(8, name), field(9, raw.array()));
  }

  private static byte[] attribute(String name, int value) {
    return field(5, text(1, name), number(3, value), number(20, 2));
  }

  private static byte[] square(String name, int side) {
    return field(5, text(1, name), number(8, side), number(8, side), number(20, 7));
  }

  private static byte[] value(String name, int... shape) {
    byte[][] dimensions =
        IntStream.of(shape)
            .mapToObj(length -> field(1, length == 0 ? text(2, "None") : number(1, length)))
            .toArray(byte[][]::new);
    return join(text(1, name), field(2, field(1, number(1, 1), field(2, dimensions))));
  }

  private static byte[] text(int field, String text) {
    return field(field, text.getBytes(UTF_8));
  }

  private static byte[] number(int field, int value) {
    return join(varint(field << 3), varint(value));
  }

  private static byte[] field(int field, byte[]... parts) {
    byte[] content = join(parts);
    return join(varint(field << 3 | 2), varint(content.length), content);
  }

  private static byte[] varint(int value) {
    return value < 0x80
        ? new byte[] {(byte) value}
        : join(new byte[] {(byte) (value | 0x80)}, varint(value >> 7));
  }

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List.of(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }
}
