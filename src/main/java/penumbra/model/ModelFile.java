package penumbra.model;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;
import penumbra.error.InputException;
import penumbra.storage.Storage;

/**
 * One file of a model, and what all of them share: a header with the format and the file's own
 * name, checksums that start from that header, and errors that name the file.
 */
final class ModelFile {
  /** The newest. Only commits have changed since format 1, so other files still say that. */
  static final int FORMAT = 2;

  static final String BAD_CHECKSUM = "its checksum does not match";

  private static final byte[] MAGIC = "PENUMBRA".getBytes(StandardCharsets.US_ASCII);
  private static final String RESTORE =
      " Restore the model from a copy, or enrol into a new folder.";

  /** The most that is read in one piece. */
  private static final long MOST_BYTES = Integer.MAX_VALUE - 8;

  private final Directory directory;
  private final FileName name;
  private final byte[] header;

  private final int format;

  /** In the format that this release writes. */
  ModelFile(Directory directory, FileName name) {
    this(directory, name, name.kind() == FileName.Kind.COMMIT ? FORMAT : 1);
  }

  private ModelFile(Directory directory, FileName name, int format) {
    this.format = format;
    this.directory = directory;
    this.name = name;
    header = new Encoder().putRaw(MAGIC).putInt(format).putText(name.toString()).bytes();
  }

  int format() {
    return format;
  }

  byte[] header() {
    return header;
  }

  /** No part of one file passes for a part of another, since their headers differ. */
  CRC32C startChecksum() {
    CRC32C checksum = new CRC32C();
    checksum.update(header);
    return checksum;
  }

  int checksum(byte[] bytes, int from, int to) {
    CRC32C checksum = startChecksum();
    checksum.update(bytes, from, to - from);
    return (int) checksum.getValue();
  }

  /** The whole content of a file that is read in one piece. */
  byte[] seal(byte[] body) {
    return new Encoder().putRaw(header).putRaw(body).putInt(checksum(body, 0, body.length)).bytes();
  }

  /** The body of what {@link #seal} made. */
  Decoder unseal() {
    try (Directory.Input in = directory.open(name)) {
      ModelFile older = new ModelFile(directory, name, 1);
      ModelFile written = Arrays.equals(start(in), older.header) ? older : this;
      written.checkHeader(in);
      return written.readChecked(in, header.length, in.length());
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** The same of a draft for this commit, unless that is still being written or never was whole. */
  Optional<Decoder> unsealDraft(FileName draft) throws IOException {
    try (Directory.Input in = directory.open(draft)) {
      if (in.length() < header.length) {
        return Optional.empty();
      }
      checkHeader(in);
      try {
        return Optional.of(readChecked(in, header.length, in.length()));
      } catch (InputException cutShort) {
        return Optional.empty();
      }
    }
  }

  void write(byte[] content, int mode) throws IOException {
    OutputStream out = directory.create(name, mode);
    try {
      out.write(content);
    } finally {
      out.close();
    }
  }

  /** The bytes in a range, less the checksum that ends them. */
  Decoder readChecked(Directory.Input in, long from, long to) throws IOException {
    if (to - from < Integer.BYTES || to - from > MOST_BYTES) {
      throw damaged("it is cut short, or has grown");
    }
    byte[] bytes = new byte[(int) (to - from)];
    in.read(from, bytes, bytes.length);
    int end = bytes.length - Integer.BYTES;
    if (new Decoder(this, bytes, end, bytes.length).getInt() != checksum(bytes, 0, end)) {
      throw damaged(BAD_CHECKSUM);
    }
    return new Decoder(this, bytes, 0, end);
  }

  void checkHeader(Directory.Input in) throws IOException {
    byte[] found = start(in);
    int difference = Arrays.mismatch(found, header);
    if (difference == found.length) {
      throw damaged("it is cut short at " + found.length + " bytes");
    } else if (difference >= MAGIC.length) {
      int claimed = new Decoder(this, found, MAGIC.length, found.length).getInt();
      throw claimed > FORMAT
          ? tooNew("it has format " + claimed + ", and this release reads up to format " + FORMAT)
          : damaged(
              claimed < 1
                  ? "there is no format " + claimed
                  : "it was written under another name, or for another model");
    } else if (difference >= 0) {
      throw problem("is not a Penumbra file." + RESTORE);
    }
  }

  InputException damaged(String cause) {
    return problem("is damaged: " + cause + "." + RESTORE);
  }

  InputException tooNew(String cause) {
    return problem("needs a newer Penumbra: " + cause + ".");
  }

  InputException unreadable(IOException cause) {
    return cause instanceof NoSuchFileException || cause instanceof FileNotFoundException
        ? problem(
            "is missing. If the model was changed after it was opened, try again. On a cluster, every machine must see its folder. If the file is lost:"
                + RESTORE)
        : Storage.unreadable(directory.show(name), cause);
  }

  InputException unwritable(IOException cause) {
    return unwritable(cause, "The model is unchanged");
  }

  /** Of a commit whose draft the next writer would adopt. */
  InputException undecided(IOException cause) {
    return unwritable(cause, "The model is whole, and its next change may complete this one first");
  }

  private InputException unwritable(IOException cause, String state) {
    return new InputException(
        "Cannot write '%s' (%s). %s. Check the free space and the permissions, and run the command again."
            .formatted(directory.show(name), reason(cause), state),
        cause);
  }

  static String reason(IOException cause) {
    return cause instanceof AccessDeniedException
        ? "permission is denied"
        : cause instanceof NoSuchFileException
            ? "its folder is missing; on a cluster, every machine must see it"
            : String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
  }

  private byte[] start(Directory.Input in) throws IOException {
    byte[] found = new byte[(int) Math.min(header.length, in.length())];
    in.read(0, found, found.length);
    return found;
  }

  private InputException problem(String text) {
    return new InputException("The model's file '" + directory.show(name) + "' " + text);
  }
}
