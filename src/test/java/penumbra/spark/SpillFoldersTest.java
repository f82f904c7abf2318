package penumbra.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.storage.FolderLock;

class SpillFoldersTest {
  @TempDir Path temporary;

  private Path spilled() throws IOException {
    Path folder = Files.createDirectory(temporary.resolve("blockmgr-" + UUID.randomUUID()));
    Files.writeString(Files.createDirectory(folder.resolve("0c")).resolve("rdd_1_0"), "templates");
    return folder;
  }

  @Test
  void aRunClosesItsFolderAndClearsOnlyThoseOfDeadRuns() throws IOException {
    Path dead = spilled();
    Path alive = spilled();
    Path anotherJobs = spilled();
    SpillFolders.protect(dead);
    SpillFolders.protect(alive);
    FolderLock.release(dead);
    Path own = spilled();
    SpillFolders.protect(own);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own)))
        .isEqualTo("rwx------");
    assertThat(dead).doesNotExist();
    assertThat(alive.resolve("0c/rdd_1_0")).exists();
    assertThat(anotherJobs.resolve("0c/rdd_1_0")).exists();
  }
}
