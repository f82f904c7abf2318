package penumbra.image;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** The formats that can be read, told by a file's first bytes. */
public enum ImageFormat {
  PNM("P[2356][\\s#]"),
  JPEG("\\xFF\\xD8\\xFF"),
  PNG("\\x89PNG"),
  GIF("GIF8[79]a"),
  BMP("BM.{13}\\x00{3}"),
  TIFF("II[*+]\\x00|MM\\x00[*+]"),
  WEBP("RIFF....WEBP");

  /** How many bytes {@link #of} looks at. */
  public static final int SIGNATURE_BYTES = 18;

  private static final ImageFormat[] ALL = values();

  private final Pattern signature;

  ImageFormat(String signature) {
    this.signature = Pattern.compile(signature, Pattern.DOTALL);
  }

  public static Optional<ImageFormat> of(byte[] content) {
    String start =
        new String(
            content, 0, Math.min(content.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
    for (ImageFormat format : ALL) {
      if (format.signature.matcher(start).lookingAt()) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  public static ImageFormat require(byte[] content) throws UnreadableImageException {
    Optional<ImageFormat> format = of(content);
    if (format.isEmpty()) {
      throw new UnreadableImageException(
          content.length == 0
              ? "the file is empty"
              : "not a PGM, PPM, PNG, JPEG, GIF, BMP, TIFF or WebP image");
    }
    return format.get();
  }
}
