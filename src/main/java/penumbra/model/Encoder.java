package penumbra.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Builds little-endian bytes. Text and arrays follow their length. */
final class Encoder {
  private ByteBuffer buffer = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

  Encoder putFlag(boolean value) {
    room(1).put((byte) (value ? 1 : 0));
    return this;
  }

  Encoder putInt(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  Encoder putLong(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  Encoder putDouble(double value) {
    return putLong(Double.doubleToLongBits(value));
  }

  Encoder putRaw(byte[] values) {
    room(values.length).put(values);
    return this;
  }

  Encoder putText(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return putInt(bytes.length).putRaw(bytes);
  }

  Encoder putLongs(long[] values) {
    putInt(values.length);
    for (long value : values) {
      putLong(value);
    }
    return this;
  }

  Encoder putFloats(float[] values) {
    int length = Math.multiplyExact(Float.BYTES, values.length);
    putInt(values.length).room(length).asFloatBuffer().put(values);
    buffer.position(buffer.position() + length);
    return this;
  }

  byte[] bytes() {
    return Arrays.copyOf(buffer.array(), buffer.position());
  }

  private ByteBuffer room(int count) {
    if (buffer.remaining() < count) {
      int capacity = Math.addExact(buffer.capacity(), Math.max(count, buffer.capacity()));
      buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }
}
