package penumbra.image;

/** Row-major pixels of three unsigned bytes each: red, green and blue. */
public record RgbImage(Size size, byte[] pixels) {
  public RgbImage {
    if (pixels.length != 3L * size.area()) {
      throw new IllegalArgumentException(size + " from " + pixels.length + " bytes");
    }
  }
}
