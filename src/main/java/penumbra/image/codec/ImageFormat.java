package penumbra.image.codec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.image.UnreadableImageException;

/**
 * Image formats, by first bytes and by extension. Those that cannot be read are known too, so that
 * such a photo fails by name and is never passed over.
 */
public enum ImageFormat {
  // The first signature that fits decides, so each stands before any that is wider.
  PNM("P[2356][\\s#]", "pgm ppm pnm"),
  JPEG("\\xFF\\xD8\\xFF(?!\\xF7)", "jpg jpeg jpe jfif jif jfi pjpeg mpo"),
  PNG("\\x89PNG", "png apng"),
  GIF("GIF8[79]a", "gif"),
  BMP("BM.{13}\\x00{3}", "bmp dib"),
  RAW(
      "II\\*\\x00.{4}CR\\x02|IIR[OS]|MMOR|IIU\\x00|FUJIFILMCCD|....ftypcrx |II.{4}HEAPCCDR|FOVb",
      "dng cr2 cr3 crw nef nrw arw srf sr2 orf rw2 rwl raf pef srw x3f 3fr iiq erf kdc mrw raw",
      "a camera's raw format"),
  TIFF("II[*+]\\x00|MM\\x00[*+]", "tif tiff"),
  WEBP("RIFF....WEBP", "webp"),
  JPEG2000("\\x00{3}\\x0CjP  |\\xFF\\x4F\\xFF\\x51", "jp2 j2k j2c jpc jpx jpf jph"),
  AVIF("....ftyp(.{4}){0,6}avi[fs]", "avif avifs", "AVIF"),
  HEIC("....ftyp(he[iv][cxms]|m[is]f1)", "heic heif hif heics", "HEIC"),
  JPEG_XL("\\xFF\\x0A|\\x00{3}\\x0CJXL ", "jxl", "JPEG XL"),
  JPEG_XR("II\\xBC", "jxr wdp hdp", "JPEG XR"),
  JPEG_LS("\\xFF\\xD8\\xFF\\xF7", "jls", "JPEG-LS"),
  OTHER_NETPBM("P[14]\\s+[#\\d]|P7\\s+[#A-Z]|P[fF]\\s+\\d", "pbm pam pfm", "PBM, PAM or PFM"),
  PHOTOSHOP("8BPS", "psd psb", "Photoshop's format"),
  GIMP("gimp xcf", "xcf", "GIMP's format"),
  DICOM(".{128}DICM", "dcm dicom", "DICOM"),
  EXR("v/1\\x01", "exr", "OpenEXR"),
  RADIANCE("#\\?R(ADIANCE|GBE)", "hdr", "Radiance HDR"),
  QOI("qoif", "qoi", "QOI"),
  WSQ("\\xFF\\xA0\\xFF", "wsq", "WSQ"),
  SUN("\\x59\\xA6\\x6A\\x95", "ras", "Sun raster"),
  SGI("\\x01\\xDA[\\x00\\x01][\\x01\\x02]", "sgi rgb", "SGI"),
  PCX("\\x0A[\\x00-\\x05]\\x01[\\x01\\x02\\x04\\x08]", "pcx", "PCX"),
  DDS("DDS \\x7C", "dds", "DDS"),
  TARGA("(?!)", "tga", "Targa"),
  ICON("(?!)", "ico icns", "an icon format"),
  SVG("<svg", "svg", "SVG");

  private static final int SIGNATURE_BYTES = 132;
  private static final List<ImageFormat> ALL = List.of(values());
  private static final Map<String, ImageFormat> BY_EXTENSION =
      ALL.stream()
          .flatMap(
              format -> Stream.of(format.extensions.split(" ")).map(end -> Map.entry(end, format)))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  private final Pattern signature;
  private final String extensions;
  private final @Nullable String unreadableAs;

  ImageFormat(String signature, String extensions) {
    this(signature, extensions, null);
  }

  ImageFormat(String signature, String extensions, @Nullable String unreadableAs) {
    this.signature = Pattern.compile(signature, Pattern.DOTALL);
    this.extensions = extensions;
    this.unreadableAs = unreadableAs;
  }

  /** Whether a name or path ends as an image's does, such as {@code .JPG} or {@code .ppm.bz2}. */
  public static boolean isImageName(String name) {
    return ofName(name).isPresent();
  }

  /** Without an image's extension, and any {@code .gz} or {@code .bz2} after that. */
  public static String withoutExtension(String name) {
    String plain = Compression.withoutExtension(name);
    return isImageName(name) ? plain.substring(0, plain.lastIndexOf('.')) : name;
  }

  /** Whether a file starts as an image does, be it compressed or not. */
  public static boolean isImage(InputStream file) throws IOException {
    return of(Compression.expand(file).readNBytes(SIGNATURE_BYTES)).isPresent();
  }

  /** The content decides, but only the name tells most raw files from TIFFs of their thumbnails. */
  static ImageFormat readable(String name, byte[] content) throws UnreadableImageException {
    if (content.length == 0) {
      throw new UnreadableImageException("the file is empty");
    }
    ImageFormat format = of(content).orElse(null);
    if (format == null || (format == TIFF && ofName(name).equals(Optional.of(RAW)))) {
      format = ofName(name).filter(named -> named.unreadableAs != null).orElse(null);
    }
    if (format == null) {
      throw new UnreadableImageException(
          "not a PGM, PPM, PNG, JPEG, JPEG 2000, GIF, BMP, TIFF or WebP image");
    }
    if (format.unreadableAs != null) {
      throw new UnreadableImageException(
          format.unreadableAs + " cannot be read; convert it to JPEG or PNG");
    }
    return format;
  }

  private static Optional<ImageFormat> of(byte[] content) {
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

  private static Optional<ImageFormat> ofName(String name) {
    String plain = Compression.withoutExtension(name);
    int dot = plain.lastIndexOf('.');
    return Optional.ofNullable(
        dot < 0 ? null : BY_EXTENSION.get(plain.substring(dot + 1).toLowerCase(Locale.ROOT)));
  }
}
