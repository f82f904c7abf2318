package penumbra.report.output;

import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import penumbra.storage.Storage;

/**
 * Says that a run is moving files in an output folder whose renames may be copies. A run posts its
 * notice and then looks for others, so of two runs at least one sees the other and stays out.
 *
 * <p>Nobody removes another's notice. A slow run looks like a dead one, and its copy or deletion
 * could land on a later run's file of the same name.
 */
record MoveNotice(Storage storage, Path file) {
  private static final String PREFIX = ".penumbra-moving-";

  static MoveNotice unposted(Storage storage, Path folder) {
    return new MoveNotice(storage, new Path(folder, PREFIX + UUID.randomUUID()));
  }

  /** Posts it where one is needed, and returns any {@link #obstacle}. */
  Optional<String> post() throws IOException {
    if (storage.renamesAtomically(file.getParent())) {
      return Optional.empty();
    }
    storage.create(file).close();
    return obstacle();
  }

  /** The refusal to give, if another run has posted a notice. */
  Optional<String> obstacle() throws IOException {
    Path folder = file.getParent();
    return storage.names(folder).stream()
        .filter(name -> name.startsWith(PREFIX) && !name.equals(file.getName()))
        .findFirst()
        .map(name ->
            "Another run is moving its files into '%s', or was killed while it did, so this run's results cannot go there. Give another folder with --out, or try again later. If no other run is alive, delete '%s' first."
                .formatted(Storage.show(folder), Storage.show(Storage.resolve(folder, name))));
  }

  void withdraw() throws IOException {
    storage.fileSystem(file).delete(file, false);
  }
}
