package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.model.ModelFolder;
import penumbra.model.Models;

/** On Hadoop's minicluster, which listens on loopback only, as the default file system. */
class HdfsTest extends RemoteFileSystemContract {
  private static final String DEFAULT_FILE_SYSTEM = "spark.hadoop.fs.defaultFS";

  private static MiniDFSCluster cluster;

  @BeforeAll
  static void start(@TempDir Path disks) throws IOException {
    cluster = new MiniDFSCluster.Builder(new Configuration(), disks.toFile()).build();
    System.setProperty(DEFAULT_FILE_SYSTEM, cluster.getURI().toString());
  }

  @AfterAll
  static void stop() {
    System.clearProperty(DEFAULT_FILE_SYSTEM);
    cluster.shutdown();
  }

  @Override
  String remote(String name) {
    return "/penumbra/" + name;
  }

  @Test
  void aModelIsItsOwnersAlone() throws IOException {
    ModelFolder stored = ModelFolder.at(storage, remote("private"));
    Models.enroll(stored, "ann");
    assertThat(files().getFileStatus(stored.directory().path()).getPermission())
        .hasToString("rwx------");
    assertThat(files().listStatus(stored.directory().path()))
        .extracting(FileStatus::getPermission)
        .extracting(String::valueOf)
        .containsExactly("rw-------", "rw-------");
  }

  @Test
  void aPackIsItsOwnersAlone() throws IOException {
    Run.done("pack", local(list(0, 1, 0)), "--out", "hdfs:" + remote("pack"));
    org.apache.hadoop.fs.Path pack = storage.locate(remote("pack"));
    assertThat(files().getFileStatus(pack).getPermission()).hasToString("rwx------");
    assertThat(files().listStatus(pack, file -> file.getName().endsWith(".parquet")))
        .extracting(file -> file.getPermission().toString())
        .containsOnly("rw-------");
  }

  @Test
  void executorsWriteLocalOutputLocally() throws IOException {
    Path out = fresh();
    String faces = local(list(0, 2, 0));
    Run.done(
        "identify",
        "--gallery",
        faces,
        "--method",
        QUICK,
        "--probes",
        faces,
        "--out",
        local(out),
        "--format",
        "parquet");
    assertThat(Models.names(out.resolve("candidates.parquet")))
        .containsExactly("part-000000.parquet");
  }
}
