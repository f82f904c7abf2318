package penumbra.source.folder;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import penumbra.image.codec.ImageFormat;
import penumbra.source.FileNames;
import penumbra.source.Listing;
import penumbra.source.ListingBuilder;
import penumbra.source.Origin;
import penumbra.source.ReadOptions;
import penumbra.source.Unused;
import penumbra.source.folder.FolderTree.Entry;
import penumbra.source.folder.FolderTree.Kind;
import penumbra.source.table.Columns;
import penumbra.storage.Parallel;
import penumbra.storage.RootFolder;
import penumbra.storage.Storage;

/** A folder of images. Only a file whose name does not say what it is gets opened. */
public final class FolderSource {
  private final Storage storage;
  private final RootFolder root;
  private final List<String> images = new ArrayList<>();
  private final List<Unused> unused = new ArrayList<>();

  public FolderSource(Storage storage, RootFolder root, List<Entry> leaves) {
    this.storage = storage;
    this.root = root;
    List<String> doubtful =
        leaves.stream()
            .filter(leaf -> leaf.kind() == Kind.FILE && !FileNames.isImage(leaf.path()))
            .map(Entry::path)
            .filter(path -> FileNames.reasonToSkip(path).isEmpty())
            .toList();
    Set<String> others =
        new HashSet<>(Parallel.filter(root, doubtful, path -> !startsAsImage(path)));
    leaves.forEach(leaf -> sort(leaf, others));
  }

  public boolean hasImages() {
    return !images.isEmpty();
  }

  /** All that it holds besides images. */
  public List<Unused> unused() {
    return unused;
  }

  public Listing list(ReadOptions options) {
    FolderNaming naming = new FolderNaming(images, options.pattern());
    ListingBuilder listing = new ListingBuilder(options);
    for (String path : images) {
      listing.add(Columns.NONE, path, new Origin.File(root.locate(path)), naming.cells(path));
    }
    return listing.build(root.locate(""), unused, naming.labelling());
  }

  private void sort(Entry leaf, Set<String> others) {
    String path = leaf.path();
    Optional<String> reason = FileNames.reasonToSkip(path);
    if (reason.isPresent()) {
      unused.add(Unused.skipped(path, reason.get()));
    } else if (leaf.kind() == Kind.FORBIDDEN) {
      unused.add(Unused.failed(path, "no permission to list this folder"));
    } else if (leaf.kind() == Kind.LOOP) {
      unused.add(Unused.skipped(path, "a link back to a folder above it"));
    } else if (leaf.kind() == Kind.REPEAT) {
      unused.add(Unused.skipped(path, "a link to a folder that is read under another name"));
    } else if (leaf.kind() == Kind.SPECIAL || others.contains(path)) {
      unused.add(Unused.skipped(path, "not an image"));
    } else {
      images.add(path);
    }
  }

  private boolean startsAsImage(String path) {
    if (FileNames.extension(path).equals("parquet")) {
      return false;
    }
    try (InputStream in = storage.open(Storage.path(root.locate(path)))) {
      return ImageFormat.isImage(in);
    } catch (IOException e) {
      // It may be one, so it stays: reading it again either works or gives the reason.
      return true;
    }
  }
}
