package penumbra.spark;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.util.Utils$;
import penumbra.storage.FolderLock;
import penumbra.storage.PrivateFiles;

/**
 * Where the driver's JVM spills blocks, which hold templates and ids. Spark leaves these folders
 * open to all, and behind after a kill. It is asked where they are, since the context may be a
 * caller's and the environment overrides {@code spark.local.dir}. Those of executors elsewhere lie
 * within folders that the cluster's manager closes and clears.
 */
final class SpillFolders {
  private SpillFolders() {}

  /** Closes this context's folders to others, and deletes those that dead runs left beside them. */
  static void protect(SparkContext context) {
    Stream<File> blocks = Stream.of(context.env().blockManager().diskBlockManager().localDirs());
    Stream<File> others = Stream.of(roots(context)).map(File::new);
    for (File folder : Stream.concat(blocks, others).filter(File::isDirectory).toList()) {
      try {
        protect(folder.toPath());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Called by name, since the parameter's type differs between versions of Spark. */
  private static String[] roots(SparkContext context) {
    try {
      return (String[])
          MethodUtils.invokeMethod(Utils$.MODULE$, "getOrCreateLocalRootDirs", context.getConf());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static void protect(Path folder) throws IOException {
    // On YARN, Spark's root is the application's own folder, which the shuffle service reads.
    if (!isSparks(folder) || FolderLock.holder(folder) == FolderLock.Holder.ALIVE) {
      return;
    }
    PrivateFiles.closeFolder(folder);
    FolderLock.hold(folder);
    try (DirectoryStream<Path> siblings =
        Files.newDirectoryStream(folder.resolve(".."), SpillFolders::isSparks)) {
      siblings.forEach(sibling -> clearIfDead(sibling, folder));
    } catch (IOException e) {
      // A temporary folder need not be listable.
    }
  }

  private static boolean isSparks(Path folder) {
    return String.valueOf(folder.getFileName()).matches("(blockmgr|spark)-[0-9a-f-]{36}");
  }

  private static void clearIfDead(Path folder, Path own) {
    try {
      if (Files.isDirectory(folder, NOFOLLOW_LINKS)
          && Files.getOwner(folder, NOFOLLOW_LINKS).equals(Files.getOwner(own))
          && FolderLock.holder(folder) == FolderLock.Holder.DEAD) {
        // The lock sorts first and so goes last, in case this run is killed too.
        List<Path> files;
        try (Stream<Path> tree = Files.walk(folder)) {
          files = tree.sorted(Comparator.reverseOrder()).toList();
        }
        for (Path file : files) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      // Another run is clearing it too.
    }
  }
}
