package penumbra.image.codec;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** Files compressed whole by gzip or bzip2, as FERET's images and many archives are. */
public final class Compression {
  /** A photo shrinks by a few times, and a file of one repeated byte by a thousand or more. */
  private static final int MOST_EXPANSION = 200;

  private static final long ALWAYS_ALLOWED_BYTES = 16 << 20;

  private Compression() {}

  public static boolean isCompressed(byte[] start) {
    return isGzip(start) || isBzip2(start);
  }

  /** What a file holds once decompressed, which for most is the file itself. */
  @SuppressWarnings("deprecation") // Spark 3.5 has Commons Compress 1.23, which has no builder.
  public static InputStream expand(InputStream file) throws IOException {
    InputStream in = new BufferedInputStream(file);
    in.mark(4);
    byte[] start = in.readNBytes(4);
    in.reset();
    if (isGzip(start)) {
      return new GzipCompressorInputStream(in, true);
    }
    return isBzip2(start) ? new BZip2CompressorInputStream(in, true) : in;
  }

  /** The most that so many compressed bytes may expand to. */
  public static long mostExpanded(long compressed) {
    return Math.max(ALWAYS_ALLOWED_BYTES, MOST_EXPANSION * compressed);
  }

  public static String pastTheLimit() {
    return "expands to more than " + MOST_EXPANSION + " times its size, which no photo does";
  }

  static String withoutExtension(String name) {
    int dot = name.lastIndexOf('.');
    String extension = name.substring(dot + 1);
    return dot >= 0 && (extension.equalsIgnoreCase("gz") || extension.equalsIgnoreCase("bz2"))
        ? name.substring(0, dot)
        : name;
  }

  private static boolean isGzip(byte[] start) {
    return start.length > 2 && start[0] == 0x1F && start[1] == (byte) 0x8B && start[2] == 8;
  }

  private static boolean isBzip2(byte[] start) {
    return start.length > 3
        && start[0] == 'B'
        && start[1] == 'Z'
        && start[2] == 'h'
        && Character.isDigit(start[3]);
  }
}
