package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import penumbra.model.Directory;
import penumbra.model.FileName;
import penumbra.model.ModelFolder;
import penumbra.model.Models;
import penumbra.storage.Storage;

/** Run by {@code .ci/object-store}, which starts the store and gives S3A its settings. */
@EnabledIfSystemProperty(named = "penumbra.bucket", matches = "s3a://.+")
class ObjectStoreTest extends RemoteFileSystemContract {
  @Override
  String remote(String name) {
    return System.getProperty("penumbra.bucket") + "/" + name;
  }

  /** With no draft to rename, only a conditional write can succeed. */
  @Test
  void aCommitIsAConditionalWriteThatNeverReplaces() throws IOException {
    Directory directory = ModelFolder.at(storage, remote("conditional")).directory();
    FileName draft = new FileName(FileName.Kind.DRAFT, 1, 1);
    FileName commit = new FileName(FileName.Kind.COMMIT, 1, 0);
    directory.publish(draft, commit, new byte[3]);
    assertThatIOException().isThrownBy(() -> directory.publish(draft, commit, new byte[5]));
    try (Directory.Input published = directory.open(commit)) {
      assertThat(published.length()).isEqualTo(3);
    }
  }

  /** As before Hadoop 3.4.2. One writer at a time is all that is promised there. */
  @Test
  void withoutConditionalWritesACommitIsARename() {
    Configuration older = new Configuration(storage.configuration());
    older.set("fs.s3a.create.conditional.enabled", "false");
    older.set("fs.s3a.impl.disable.cache", "true");
    ModelFolder stored = ModelFolder.at(new Storage(older), remote("renamed"));
    FileName draft = new FileName(FileName.Kind.DRAFT, 1, 1);
    FileName commit = new FileName(FileName.Kind.COMMIT, 1, 0);
    assertThatIOException()
        .isThrownBy(() -> stored.directory().publish(draft, commit, new byte[3]));
    Models.enroll(stored, "ann");
    Models.enroll(stored, "ann", "bob");
    assertThat(Models.subjects(stored.open())).containsExactly("ann", "bob");
  }
}
