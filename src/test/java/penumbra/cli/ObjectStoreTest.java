package penumbra.cli;

import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Run by {@code .ci/object-store}, which starts the store and gives S3A its settings. */
@EnabledIfSystemProperty(named = "penumbra.bucket", matches = "s3a://.+")
class ObjectStoreTest extends RemoteFileSystemContract {
  @Override
  String remote(String name) {
    return System.getProperty("penumbra.bucket") + "/" + name;
  }
}
