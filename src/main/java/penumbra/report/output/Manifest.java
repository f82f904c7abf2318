package penumbra.report.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.hadoop.fs.Path;
import penumbra.storage.Storage;

/** The file that marks an output folder, and lists its run's files, a name a line. */
final class Manifest {
  static final String FILE = ".penumbra-output";

  private Manifest() {}

  /** No names, if the folder holds no run. */
  static List<String> read(Storage storage, Path folder) throws IOException {
    Path file = Storage.resolve(folder, FILE);
    if (!storage.fileSystem(file).exists(file)) {
      return List.of();
    }
    try (InputStream in = storage.open(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(name -> isIn(folder, name))
          .toList();
    }
  }

  /** An edited list must not reach outside its folder. */
  static boolean isIn(Path folder, String name) {
    if (name.isBlank()) {
      return false;
    }
    Path file = Storage.resolve(folder, name);
    return !file.equals(folder) && Storage.isWithin(file, folder);
  }
}
