package penumbra.source.parquet;

import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import penumbra.source.Origin;
import penumbra.source.parquet.ParquetFile.Page;
import penumbra.storage.Storage;

/**
 * What a run's tasks in this JVM have learnt and copied of Parquet pages. A run is known by its
 * {@link Storage}. Only the latest run's are kept between tasks, so none pile up in an executor,
 * and none outlive a file that is replaced between runs.
 */
final class RunPages implements AutoCloseable {
  private static @Nullable RunPages latest;

  static final class Use {
    final Page page;
    final int firstRow;
    final int rows;
    int reads;
    long @Nullable [] copied;

    Use(Page page, int firstRow, int rows) {
      this.page = page;
      this.firstRow = firstRow;
      this.rows = rows;
    }
  }

  /** Each group's pages, by their first row. */
  final Map<Origin.RowGroup, NavigableMap<Integer, Use>> uses = new ConcurrentHashMap<>();

  final Scratch scratch = new Scratch();
  private final Storage run;

  /** The open readers, and one for being the latest. */
  private int holders = 1;

  private RunPages(Storage run) {
    this.run = run;
  }

  /** To be closed once. */
  static synchronized RunPages join(Storage run) throws IOException {
    if (latest == null || !latest.run.equals(run)) {
      try (RunPages earlier = latest) {
        latest = new RunPages(run);
      }
    }
    latest.holders++;
    return latest;
  }

  @Override
  public void close() throws IOException {
    synchronized (RunPages.class) {
      if (--holders == 0) {
        scratch.close();
      }
    }
  }
}
