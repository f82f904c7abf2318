package penumbra.image;

/** A file's samples as they are stored, converted a row at a time. Alpha is ignored. */
public interface PixelRows {
  /** Writes a row's grey values, in 0..255, from {@code to[at]} on. */
  void grey(int row, float[] to, int at);

  default boolean hasColour() {
    return false;
  }

  /** Writes three bytes for each pixel of a row, if there is colour. */
  default void rgb(int row, byte[] to) {
    throw new UnsupportedOperationException();
  }
}
