package penumbra.source.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import penumbra.error.InputException;
import penumbra.source.FileNames;
import penumbra.source.Unused;
import penumbra.source.folder.FolderTree.Entry;
import penumbra.source.folder.FolderTree.Kind;
import penumbra.source.table.ColumnMapping;
import penumbra.storage.Parallel;
import penumbra.storage.RootFolder;
import penumbra.storage.Storage;

/** Which of a folder's files are the parts of a table, and what becomes of the others. */
public record ParquetFolder(Storage storage, RootFolder root, List<Entry> leaves) {
  /** Hive's parts have no extension. */
  public static boolean isPart(Storage storage, String location) {
    return isNamedParquet(location) || start(storage, location).equals("PAR1");
  }

  public List<String> parts() {
    List<String> files = leaves.stream().filter(ParquetFolder::mayBePart).map(Entry::path).toList();
    return Parallel.filter(root, files, file -> isPart(storage, root.locate(file)));
  }

  /**
   * What is neither a part nor a writer's note, such as {@code _SUCCESS} or a checksum.
   *
   * @param all every leaf, with the reason that a folder of images gives for not using it
   */
  public List<Unused> besides(List<String> parts, List<Unused> all) {
    Set<String> used = Set.copyOf(parts);
    Set<String> extensions = parts.stream().map(FileNames::extension).collect(Collectors.toSet());
    Set<String> likeParts =
        leaves.stream()
            .filter(ParquetFolder::mayBePart)
            .map(Entry::path)
            .filter(file -> !FileNames.isDocument(file))
            .filter(file ->
                FileNames.extension(file).isEmpty()
                    ? isNumbered(file)
                    : extensions.contains(FileNames.extension(file)))
            .collect(Collectors.toSet());
    return all.stream()
        .filter(
            file -> !used.contains(file.path()) && !FileNames.name(file.path()).matches("[._].*"))
        .map(file -> {
          if (isWriters(file.path())) {
            return Unused.skipped(file.path(), "a folder that starts with _ is no part of a table");
          }
          return likeParts.contains(file.path()) ? lostPart(file.path()) : file;
        })
        .toList();
  }

  /**
   * Refuses a folder whose images may only illustrate a table, as a data set's banner does. A table
   * of about as many faces, or a pack in a subfolder, is more likely made from them.
   */
  public void requireNoTableBeside(int images, ColumnMapping columns) {
    List<String> files =
        leaves.stream()
            .filter(leaf -> isNamedParquet(leaf.path()) && mayBePart(leaf))
            .map(Entry::path)
            .filter(file -> !PackLayout.isInSubfolder(file))
            .toList();
    List<Long> counts = Parallel.map(root, files, file -> faces(file, columns));
    long faces = counts.stream().mapToLong(Long::longValue).sum();
    if (faces > 2L * images) {
      throw new InputException(
          "'%s' holds both image files (%d) and Parquet with %d faces, as in '%s'. Give a subfolder or file that has only one of them, or move the other out."
              .formatted(
                  root.locate(""),
                  images,
                  faces,
                  files.get(counts.indexOf(Collections.max(counts)))));
    }
  }

  private long faces(String file, ColumnMapping columns) {
    try (ParquetFile table = new ParquetFile(storage, root.locate(file))) {
      var unused = new ParquetColumns(table.footer(), Set.of(), columns);
      return table.groups().stream().mapToLong(BlockMetaData::getRowCount).sum();
    } catch (IOException | RuntimeException e) {
      // It is no source, and is skipped like any other file among images.
      return 0;
    }
  }

  /** Hive leaves an empty file for a bucket with no rows. */
  private Unused lostPart(String file) {
    return start(storage, root.locate(file)).isEmpty()
        ? Unused.skipped(file, "an empty file")
        : Unused.failed(
            file, "damaged: it is named like a part of the table, and does not start as Parquet");
  }

  private static boolean mayBePart(Entry leaf) {
    return leaf.kind() == Kind.FILE
        && FileNames.reasonToSkip(leaf.path()).isEmpty()
        && !isWriters(leaf.path());
  }

  /** Writers keep unfinished work and summaries under names such as {@code _temporary}. */
  private static boolean isWriters(String path) {
    return path.matches("(.*/)?_[^/=]*(/.*)?");
  }

  /** Writers number their parts, and not a note such as Redshift's {@code manifest}. */
  private static boolean isNumbered(String path) {
    return FileNames.name(path).chars().anyMatch(Character::isDigit);
  }

  private static boolean isNamedParquet(String path) {
    return FileNames.extension(path).equals("parquet");
  }

  private static String start(Storage storage, String location) {
    try (InputStream in = storage.open(Storage.path(location))) {
      return new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw Storage.unreadable(location, e);
    }
  }
}
