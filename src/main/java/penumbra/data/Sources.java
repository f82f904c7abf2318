package penumbra.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.hadoop.fs.Path;
import penumbra.data.FolderTree.Entry;
import penumbra.data.FolderTree.Kind;
import penumbra.error.InputException;
import penumbra.image.ImageFormat;

/** Lists sources on the driver, without Spark and without decoding an image. */
public final class Sources {
  static final String ADVICE =
      "Give a folder of images, a list with the columns path,subject_id, or Parquet.";

  private final Storage storage;
  private final ReadOptions options;
  private final BiConsumer<String, Listing> onListed;

  public Sources(Storage storage) {
    this(storage, ReadOptions.NONE);
  }

  public Sources(Storage storage, ReadOptions options) {
    this(storage, options, (source, listing) -> {});
  }

  /** Tells {@code onListed} of each source that has been listed. */
  public Sources(Storage storage, ReadOptions options, BiConsumer<String, Listing> onListed) {
    this.onListed = onListed;
    this.storage = storage;
    this.options = options;
  }

  public ReadOptions options() {
    return options;
  }

  /** At least one sample, or an {@link InputException}. */
  public Listing list(String source) {
    Listing listing = survey(source);
    if (listing.samples().isEmpty()) {
      throw new InputException(
          "'"
              + source
              + "' holds no images. "
              + (listing.skipped().isEmpty()
                  ? ""
                  : listing.skipped().size()
                      + " files were skipped. "
                      + Accounting.example(listing.skipped())
                      + " ")
              + ADVICE);
    }
    return listing;
  }

  /** As {@link #list}, but there may be no sample. */
  public Listing survey(String source) {
    Path path = storage.locate(source);
    try {
      Listing listing = isFolder(path) ? folder(path) : file(path);
      onListed.accept(source, listing);
      return listing;
    } catch (IOException e) {
      throw Storage.unreadable(source, e);
    }
  }

  private boolean isFolder(Path path) throws IOException {
    Optional<java.nio.file.Path> local = Storage.local(path);
    return local.isPresent()
        ? Files.isDirectory(local.get())
        : storage.fileSystem(path).getFileStatus(path).isDirectory();
  }

  private Listing folder(Path path) {
    Base root = new Base(path);
    List<Entry> leaves = new FolderTree(storage, root).leaves();
    FolderSource images = new FolderSource(storage, root, leaves);
    List<String> tables = leaves.stream().map(Entry::path).filter(ParquetSource::isPart).toList();
    if (images.hasImages() || tables.isEmpty()) {
      return images.list(options);
    }
    Pack.requireWhole(root, tables);
    return new ParquetSource(storage, root, options).list(tables);
  }

  private boolean startsAsImage(Path path) throws IOException {
    try (InputStream in = storage.open(path)) {
      return ImageFormat.isImage(in);
    }
  }

  private Listing file(Path path) throws IOException {
    if (Storage.local(path)
        .filter(file -> Files.exists(file) && !Files.isRegularFile(file))
        .isPresent()) {
      throw new InputException(
          "'"
              + Storage.show(path)
              + "' is a pipe or device, which can be read only once. Save it as a file.");
    }
    byte[] start;
    try (InputStream in = storage.open(path)) {
      start = in.readNBytes(4);
    }
    if (FileNames.isImage(path.getName()) || startsAsImage(path)) {
      List<Entry> only = List.of(new Entry(path.getName(), Kind.FILE));
      return new FolderSource(storage, new Base(path.getParent()), only).list(options);
    }
    if (new String(start, StandardCharsets.ISO_8859_1).startsWith("PAR1")) {
      return new ParquetSource(storage, new Base(path.getParent()), options)
          .list(List.of(path.getName()));
    }
    return new ListSource(storage, path, options).list();
  }
}
