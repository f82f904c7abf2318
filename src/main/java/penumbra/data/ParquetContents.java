package penumbra.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.parquet.ParquetRuntimeException;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import penumbra.data.ParquetFile.Page;
import penumbra.error.InputException;

/**
 * Fetches images from Parquet in any order. A row costs at most the reading of its page, however
 * large its group, and a JVM keeps its latest pages. An instance belongs to one task.
 */
final class ParquetContents implements AutoCloseable {
  private static final long MOST_KEPT_BYTES = Runtime.getRuntime().maxMemory() / 8;
  private static final Map<Origin.RowGroup, NavigableMap<Integer, Page>> PAGES =
      new ConcurrentHashMap<>();
  private static final Map<Key, List<@Nullable Binary>> KEPT = new LinkedHashMap<>(16, 0.75f, true);
  private static long keptBytes;

  private record Key(Origin.RowGroup group, Page page) {}

  private final Storage storage;
  private @Nullable ParquetFile file;

  /** So that reading in order is linear even if a page is too large to keep. */
  private @Nullable Key heldKey;

  private List<@Nullable Binary> held = List.of();

  ParquetContents(Storage storage) {
    this.storage = storage;
  }

  /** Empty for a null. */
  byte[] read(Origin.ParquetRow origin) {
    Origin.RowGroup group = origin.group();
    String location = group.file().location();
    try {
      Key key = new Key(group, page(group, origin.row()));
      if (!key.equals(heldKey)) {
        held = values(key);
        heldKey = key;
      }
      Binary content = held.get(origin.row() - key.page.firstRow());
      return content == null ? new byte[0] : content.getBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read '" + location + "': " + e.getMessage(), e);
    } catch (ParquetRuntimeException e) {
      throw new InputException("'" + location + "' is damaged. Write or copy it again.", e);
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }

  private Page page(Origin.RowGroup group, int row) throws IOException {
    NavigableMap<Integer, Page> pages = PAGES.get(group);
    if (pages == null) {
      pages = open(group.file()).pages(group.index(), group.column());
      PAGES.put(group, pages);
    }
    return pages.floorEntry(row).getValue();
  }

  private List<@Nullable Binary> values(Key key) throws IOException {
    synchronized (KEPT) {
      List<@Nullable Binary> kept = KEPT.get(key);
      if (kept != null) {
        return kept;
      }
    }
    List<@Nullable Binary> values =
        open(key.group.file())
            .read(key.group.index(), key.group.column(), key.page, cell -> cell.getBinary().copy());
    synchronized (KEPT) {
      keptBytes += KEPT.put(key, values) == null ? key.page.expandedBytes() : 0;
      for (Iterator<Key> oldest = KEPT.keySet().iterator(); keptBytes > MOST_KEPT_BYTES; ) {
        keptBytes -= oldest.next().page.expandedBytes();
        oldest.remove();
      }
    }
    return values;
  }

  private ParquetFile open(Origin.Version version) throws IOException {
    if (file == null || !file.version().equals(version)) {
      close();
      file = new ParquetFile(storage, version.location());
    }
    version.require(file.version().modified());
    return file;
  }
}
