package penumbra.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Undoes {@link Encoder}. No length is believed beyond the bytes that are there. */
final class Decoder {
  private final ModelFile file;
  private final ByteBuffer buffer;

  Decoder(ModelFile file, byte[] bytes, int from, int to) {
    this.file = file;
    buffer = ByteBuffer.wrap(bytes, from, to - from).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** That of its file. */
  int format() {
    return file.format();
  }

  int position() {
    return buffer.position();
  }

  boolean hasMore() {
    return buffer.hasRemaining();
  }

  /** Refuses the file unless the claim holds. */
  void require(boolean claim, String otherwise) {
    if (!claim) {
      throw file.damaged(otherwise);
    }
  }

  void requireEnd() {
    require(!hasMore(), "it goes on past its end");
  }

  boolean getFlag() {
    return next(1).get() != 0;
  }

  int getInt() {
    return next(Integer.BYTES).getInt();
  }

  long getLong() {
    return next(Long.BYTES).getLong();
  }

  double getDouble() {
    return Double.longBitsToDouble(getLong());
  }

  /** The length of a list whose items have at least so many bytes. */
  int getCount(int bytesEach) {
    int count = getInt();
    require(count >= 0 && count <= buffer.remaining() / bytesEach, "a length in it is impossible");
    return count;
  }

  byte[] getBytes() {
    byte[] bytes = new byte[getCount(1)];
    buffer.get(bytes);
    return bytes;
  }

  String getText() {
    return new String(getBytes(), StandardCharsets.UTF_8);
  }

  long[] getLongs() {
    long[] values = new long[getCount(Long.BYTES)];
    for (int i = 0; i < values.length; i++) {
      values[i] = buffer.getLong();
    }
    return values;
  }

  float[] getFloats() {
    float[] values = new float[getCount(Float.BYTES)];
    buffer.asFloatBuffer().get(values);
    buffer.position(buffer.position() + Float.BYTES * values.length);
    return values;
  }

  FileName getName(FileName.Kind kind) {
    return FileName.parse(getText())
        .filter(name -> name.kind() == kind)
        .orElseThrow(() -> file.damaged("it names a file that no model has"));
  }

  private ByteBuffer next(int count) {
    require(buffer.remaining() >= count, "it ends early");
    return buffer;
  }
}
