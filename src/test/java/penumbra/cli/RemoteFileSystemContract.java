package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Test;
import penumbra.model.ModelFolder;
import penumbra.model.Race;
import penumbra.spark.Engine;
import penumbra.storage.Storage;

/** What must hold on any file system other than the local one. */
abstract class RemoteFileSystemContract extends ModelFixture {
  final Storage storage = Engine.configuredStorage();

  /** The address of a name within an empty folder there. */
  abstract String remote(String name);

  static String local(Path path) {
    return "file://" + path;
  }

  FileSystem files() throws IOException {
    return storage.fileSystem(storage.locate(remote("")));
  }

  private String read(org.apache.hadoop.fs.Path file) throws IOException {
    try (InputStream in = storage.open(file)) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    }
  }

  @Test
  void imagesListsModelsAndOutputThereGiveTheLocalCandidates() throws IOException {
    String first = remote("faces/" + list(0, 2, 0).getFileName());
    String second = remote("faces/" + list(2, 4, 0).getFileName());
    Path probes = list(0, 3, 1);
    files().copyFromLocalFile(storage.locate(local(folder)), storage.locate(remote("faces")));
    String stored = remote("model");
    String asked = remote("faces/" + probes.getFileName());

    Run.done("enroll", "--gallery", first, "--model", stored, "--method", QUICK);
    Run.done("enroll", "--gallery", second, "--model", stored);
    Run.done("remove", "--model", stored, "--subject", id(3));
    Run.done("identify", "--model", stored, "--probes", asked, "--out", remote("out"));

    Path out = fresh();
    String gallery = local(list(0, 3, 0));
    Run.done(
        "identify",
        "--gallery",
        gallery,
        "--method",
        QUICK,
        "--probes",
        local(probes),
        "--out",
        local(out));
    assertThat(read(storage.locate(remote("out/candidates.csv"))))
        .isEqualTo(Files.readString(out.resolve("candidates.csv")));
    assertThat(files().exists(storage.locate(remote("out/_SUCCESS")))).isTrue();
    StringBuilder everything = new StringBuilder();
    for (FileStatus file : files().listStatus(storage.locate(stored))) {
      everything.append(read(file.getPath()));
    }
    assertThat(everything).contains(id(2)).doesNotContain(id(3));
  }

  @Test
  void writersAndAReaderShareAFolder() throws Exception {
    Race.assertNobodyIsLost(ModelFolder.at(storage, remote("raced")));
  }
}
