package penumbra.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.hadoop.fs.Path;
import penumbra.error.InputException;
import penumbra.image.codec.ImageFormat;
import penumbra.source.archive.ArchiveIndex;
import penumbra.source.archive.ArchiveKind;
import penumbra.source.archive.ArchiveSource;
import penumbra.source.folder.FolderSource;
import penumbra.source.folder.FolderTree;
import penumbra.source.folder.FolderTree.Entry;
import penumbra.source.folder.FolderTree.Kind;
import penumbra.source.parquet.PackLayout;
import penumbra.source.parquet.ParquetFolder;
import penumbra.source.parquet.ParquetSource;
import penumbra.source.table.ListSource;
import penumbra.storage.RootFolder;
import penumbra.storage.Storage;

/** Lists sources on the driver, without Spark and without decoding an image. */
public final class Sources {
  static final String ADVICE =
      "Give a folder of images, a list with the columns path,subject_id, Parquet, or a zip or tar.";

  private final Storage storage;
  private final ReadOptions options;
  private final BiConsumer<String, Listing> onListed;
  private final boolean inOrder;

  public Sources(Storage storage) {
    this(storage, ReadOptions.NONE);
  }

  public Sources(Storage storage, ReadOptions options) {
    this(storage, options, (source, listing) -> {});
  }

  /** Tells {@code onListed} of each source that has been listed. */
  public Sources(Storage storage, ReadOptions options, BiConsumer<String, Listing> onListed) {
    this(storage, options, onListed, false);
  }

  private Sources(
      Storage storage, ReadOptions options, BiConsumer<String, Listing> onListed, boolean inOrder) {
    this.inOrder = inOrder;
    this.onListed = onListed;
    this.storage = storage;
    this.options = options;
  }

  /** For a job that reads each listing from first to last, and so can take a compressed tar. */
  public Sources readInOrder() {
    return new Sources(storage, options, onListed, true);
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
    RootFolder root = new RootFolder(path);
    List<Entry> leaves = new FolderTree(storage, root).leaves();
    FolderSource images = new FolderSource(storage, root, leaves);
    ParquetFolder parquet = new ParquetFolder(storage, root, leaves);
    if (images.hasImages()) {
      Listing listing = images.list(options);
      parquet.requireNoTableBeside(listing.samples().size(), options.columns());
      return listing;
    }
    List<String> parts = parquet.parts();
    if (parts.isEmpty()) {
      return images.list(options);
    }
    PackLayout.requireWhole(root, parts);
    return new ParquetSource(storage, root, options)
        .list(parts, parquet.besides(parts, images.unused()));
  }

  private Listing archive(Path path, ArchiveKind kind) throws IOException {
    String source = Storage.show(path);
    if (kind == ArchiveKind.COMPRESSED_TAR && !inOrder) {
      String quoted = "'" + source.replace("'", "'\\''");
      throw new InputException(
          "'"
              + source
              + "' is a compressed tar, which cannot be read in parallel. Run this, and give the pack instead: submit.sh pack "
              + quoted
              + "' --out "
              + quoted.replaceFirst("(?i)\\.(tar\\.\\w+|t[gb]z2?)$", "")
              + ".parquet'");
    }
    return ArchiveSource.list(
        source, ArchiveIndex.read(storage, path, kind, options.encoding()), options);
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
    Optional<ArchiveKind> archive = ArchiveKind.of(storage, path);
    if (archive.isPresent()) {
      return archive(path, archive.get());
    }
    if (FileNames.isImage(path.getName()) || startsAsImage(path)) {
      List<Entry> only = List.of(new Entry(path.getName(), Kind.FILE));
      return new FolderSource(storage, new RootFolder(path.getParent()), only).list(options);
    }
    if (ParquetFolder.isPart(storage, Storage.show(path))) {
      return new ParquetSource(storage, new RootFolder(path.getParent()), options)
          .list(List.of(path.getName()), List.of());
    }
    return new ListSource(storage, path, options).list();
  }
}
