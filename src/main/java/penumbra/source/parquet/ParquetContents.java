package penumbra.source.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.parquet.ParquetRuntimeException;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.source.Origin;
import penumbra.source.parquet.ParquetFile.Page;
import penumbra.source.parquet.RunPages.Use;
import penumbra.storage.Storage;

/**
 * Fetches images or embeddings from Parquet in any order. An instance belongs to one task.
 *
 * <p>A row costs at most the reading of its page, however large its group. A task holds its last
 * page, which is all that reading in order needs. A page that a run keeps coming back to is copied
 * to the {@link Scratch} file while that has room, from which any task reads single rows.
 */
public final class ParquetContents implements AutoCloseable {
  private static final int READS_BEFORE_COPYING = 2;

  private final Storage storage;
  private @Nullable RunPages pages;
  private @Nullable ParquetFile file;
  private @Nullable Use heldUse;
  private List<@Nullable Binary> held = List.of();

  public ParquetContents(Storage storage) {
    this.storage = storage;
  }

  /** Empty for a null. */
  public byte[] read(Origin.ParquetRow origin) {
    Origin.RowGroup group = origin.group();
    String location = group.file().location();
    try {
      Use use = uses(group).floorEntry(origin.row()).getValue();
      int row = origin.row() - use.firstRow;
      long[] copied = use.equals(heldUse) ? null : copiedOrHold(group, use);
      if (copied != null) {
        return pages().scratch.read(copied[row], copied[row + 1]);
      }
      Binary content = held.get(row);
      return content == null ? new byte[0] : content.getBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read '" + location + "': " + e.getMessage(), e);
    } catch (ParquetRuntimeException e) {
      throw new InputException("'" + location + "' is damaged. Write or copy it again.", e);
    }
  }

  @Override
  public void close() throws IOException {
    try (RunPages joined = pages) {
      pages = null;
      closeFile();
    }
  }

  private RunPages pages() throws IOException {
    if (pages == null) {
      pages = RunPages.join(storage);
    }
    return pages;
  }

  private void closeFile() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }

  private NavigableMap<Integer, Use> uses(Origin.RowGroup group) throws IOException {
    NavigableMap<Integer, Use> uses = pages().uses.get(group);
    if (uses != null) {
      return uses;
    }
    NavigableMap<Integer, Use> byFirstRow = new TreeMap<>();
    ParquetFile table = open(group.file());
    if (group.embeddings()) {
      int end = (int) table.groups().get(group.index()).getRowCount();
      for (Map.Entry<Integer, Page> page :
          EmbeddingPages.byFirstRow(table, group).descendingMap().entrySet()) {
        byFirstRow.put(page.getKey(), new Use(page.getValue(), page.getKey(), end - page.getKey()));
        end = page.getKey();
      }
    } else {
      for (Page page : table.pages(group.index(), group.column())) {
        byFirstRow.put((int) page.first(), new Use(page, (int) page.first(), (int) page.values()));
      }
    }
    return pages().uses.computeIfAbsent(group, first -> byFirstRow);
  }

  /** The page's place in the scratch file, or null if it is now the one held. */
  private long @Nullable [] copiedOrHold(Origin.RowGroup group, Use use) throws IOException {
    synchronized (use) {
      if (use.copied != null) {
        return use.copied;
      }
      heldUse = null;
      held = List.of();
      held =
          group.embeddings()
              ? EmbeddingPages.read(open(group.file()), group, use.page, use.rows)
              : open(group.file()).read(group.index(), group.column(), use.page);
      heldUse = use;
      if (++use.reads > READS_BEFORE_COPYING) {
        use.copied = pages().scratch.append(held);
      }
      return null;
    }
  }

  private ParquetFile open(Origin.Version version) throws IOException {
    if (file == null || !file.version().equals(version)) {
      closeFile();
      file = new ParquetFile(storage, version.location());
    }
    version.require(file.version().modified());
    return file;
  }
}
