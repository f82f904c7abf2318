package penumbra.model;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import penumbra.match.Template;

/**
 * Writes one segment under a name of its own, so that no task attempt disturbs another and nothing
 * needs renaming. Closing it unfinished deletes the file.
 */
public final class SegmentWriter implements AutoCloseable {
  /** Erasing a person copies the rest of their segment, so segments stay about this small. */
  public static final long ENOUGH_BYTES = 32 << 20;

  /**
   * What all the segments of one change have in common.
   *
   * @param methodKey see {@link Method#key}
   * @param mode Unix permissions
   */
  public record Stamp(long version, long methodKey, int mode) implements Serializable {}

  private final Directory directory;
  private final Stamp stamp;
  private final FileName name;
  private final ModelFile file;
  private final Encoder index = new Encoder();
  private @Nullable OutputStream out;
  private long position;
  private boolean finished;

  public SegmentWriter(Directory directory, Stamp stamp) {
    this.directory = directory;
    this.stamp = stamp;
    name = FileName.fresh(FileName.Kind.SEGMENT, stamp.version);
    file = new ModelFile(directory, name);
    index.putLong(stamp.methodKey);
  }

  /** People come in order of id. */
  public void add(Template person, boolean shapedSpace) {
    byte[] label =
        new Encoder()
            .putText(person.subject())
            .putLongs(person.photos())
            .putFlag(shapedSpace)
            .putInt(person.data().length)
            .bytes();
    index.putRaw(label);
    writeChecked(label, person.data());
  }

  /** The segment, unless nobody was added. */
  public Optional<Segment> finish() {
    if (out == null) {
      return Optional.empty();
    }
    OutputStream open = out;
    writeChecked(index.bytes(), new Encoder().putLong(position).bytes());
    out = null;
    try {
      open.close();
    } catch (IOException e) {
      throw file.unwritable(e);
    }
    finished = true;
    return Optional.of(new Segment(name, position));
  }

  @Override
  public void close() {
    if (finished || position == 0) {
      return;
    }
    try {
      try {
        if (out != null) {
          out.close();
        }
      } finally {
        directory.delete(name);
      }
    } catch (IOException e) {
      // What went wrong first is being reported, and the next commit deletes what is left.
    }
  }

  private void writeChecked(byte[] first, byte[] second) {
    CRC32C checksum = file.startChecksum();
    checksum.update(first);
    checksum.update(second);
    try {
      if (out == null) {
        position = file.header().length;
        out = directory.create(name, stamp.mode);
        out.write(file.header());
      }
      out.write(first);
      out.write(second);
      out.write(new Encoder().putInt((int) checksum.getValue()).bytes());
      position += first.length + (long) second.length + Integer.BYTES;
    } catch (IOException e) {
      throw file.unwritable(e);
    }
  }
}
