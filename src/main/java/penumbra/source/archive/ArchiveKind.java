package penumbra.source.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.image.codec.Compression;
import penumbra.storage.Storage;

/** The archives that are sources, told by their first bytes. */
public enum ArchiveKind {
  ZIP,
  TAR,
  /** Can only be read from its start. */
  COMPRESSED_TAR;

  private static final int TAR_HEADER_BYTES = 512;
  private static final Pattern OTHER =
      Pattern.compile("7z\\xBC\\xAF|Rar!\\x1A|\\xFD7zXZ|\\x28\\xB5\\x2F\\xFD");

  public static Optional<ArchiveKind> of(Storage storage, Path file) throws IOException {
    // Spreadsheets are zips too, and may hold a thumbnail.
    if (file.getName().matches("(?i).*\\.(xls[xmb]|ods|numbers)")) {
      return Optional.empty();
    }
    byte[] start;
    try (InputStream in = storage.open(file)) {
      start = in.readNBytes(TAR_HEADER_BYTES);
    }
    if (OTHER.matcher(new String(start, StandardCharsets.ISO_8859_1)).lookingAt()) {
      throw new InputException(
          "'"
              + Storage.show(file)
              + "' is in 7z, RAR, xz or Zstandard, which cannot be read. Unpack it, and give what it holds.");
    }
    if (!Compression.isCompressed(start)) {
      return ZipArchiveInputStream.matches(start, start.length)
          ? Optional.of(ZIP)
          : Optional.of(TAR).filter(kind -> isTar(start));
    }
    try (InputStream in = Compression.expand(storage.open(file))) {
      return isTar(in.readNBytes(TAR_HEADER_BYTES))
          ? Optional.of(COMPRESSED_TAR)
          : Optional.empty();
    }
  }

  /** By the header's checksum, since the oldest tars have no signature. */
  private static boolean isTar(byte[] start) {
    try {
      return start.length == TAR_HEADER_BYTES && TarUtils.verifyCheckSum(start);
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
