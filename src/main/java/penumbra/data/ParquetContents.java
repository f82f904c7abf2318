package penumbra.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.parquet.ParquetRuntimeException;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;

/**
 * Fetches images from Parquet in any order, in linear time. An instance belongs to one task.
 *
 * <p>Parquet can only be read a row group at a time. A task keeps its last group in memory, which
 * is all that reading in order needs. A group that is large, or that this JVM keeps coming back to,
 * is copied once to a {@link Scratch} file, from which any task reads single rows.
 */
final class ParquetContents implements AutoCloseable {
  private static final long LARGEST_HELD_BYTES = 32 << 20;
  private static final int READS_BEFORE_COPYING = 2;
  private static final Map<Origin.RowGroup, Use> USES = new ConcurrentHashMap<>();

  private static final class Use {
    int reads;
    @Nullable List<Scratch.Extent> copied;
  }

  private final Storage storage;
  private @Nullable ParquetFile file;
  private Origin.@Nullable RowGroup heldGroup;
  private List<byte[]> held = List.of();

  ParquetContents(Storage storage) {
    this.storage = storage;
  }

  byte[] read(Origin.ParquetRow origin) {
    Origin.RowGroup group = origin.group();
    try {
      List<Scratch.Extent> copied = group.equals(heldGroup) ? null : copyOrHold(group);
      return copied == null ? held.get(origin.row()) : Scratch.read(copied.get(origin.row()));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot read '" + group.location() + "': " + e.getMessage(), e);
    } catch (ParquetRuntimeException e) {
      throw new InputException("'" + group.location() + "' is damaged. Write or copy it again.", e);
    }
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      file = null;
    }
  }

  /** The group's rows in the scratch file, or null if it is now the one held. */
  private @Nullable List<Scratch.Extent> copyOrHold(Origin.RowGroup group) throws IOException {
    Use use = USES.computeIfAbsent(group, unread -> new Use());
    synchronized (use) {
      if (use.copied == null
          && (++use.reads > READS_BEFORE_COPYING
              || open(group).bytes(group.index()) > LARGEST_HELD_BYTES)) {
        List<Scratch.Extent> extents = new ArrayList<>();
        // One at a time, since reading a group of Spark's takes 128 MB of the heap.
        synchronized (USES) {
          each(group, content -> extents.add(Scratch.append(content)));
        }
        use.copied = extents;
      }
      if (use.copied != null) {
        return use.copied;
      }
    }
    List<byte[]> contents = new ArrayList<>();
    each(group, contents::add);
    held = contents;
    heldGroup = group;
    return null;
  }

  private void each(Origin.RowGroup group, Consumer<byte[]> action) throws IOException {
    ParquetFile table = open(group);
    table.read(
        group.index(),
        table.columns().stream().filter(ParquetSource::isContent).toList(),
        (row, place) ->
            action.accept(
                row.getFieldRepetitionCount(0) == 0
                    ? new byte[0]
                    : row.getBinary(0, 0).getBytes()));
  }

  private ParquetFile open(Origin.RowGroup group) throws IOException {
    if (file == null || !file.group(group.index()).equals(group)) {
      close();
      file = new ParquetFile(storage, group.location());
    }
    if (!file.group(group.index()).equals(group)) {
      throw new InputException("'" + group.location() + "' changed during the run. Run it again.");
    }
    return file;
  }
}
