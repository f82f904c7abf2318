package penumbra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import penumbra.image.Size;
import penumbra.image.codec.ImageEncoder;
import penumbra.light.SyntheticFace;

/** Lists of synthetic faces, and a model to enrol them in. */
abstract class ModelFixture {
  static final String QUICK = "resize(12x10) | equalize | ksvd(atoms=3, sparsity=2, iterations=2)";

  @TempDir Path folder;
  Path model;
  private int made;

  @BeforeEach
  void locateModel() {
    model = folder.resolve("model");
  }

  static String id(int person) {
    return "person-" + person + "-id";
  }

  Path photo(int person, int photo) throws IOException {
    Path file = folder.resolve(person + "-" + photo + ".pgm");
    return Files.exists(file) ? file : Files.write(file, pixels(person, photo));
  }

  static byte[] pixels(int person, int photo) {
    return ImageEncoder.pgm(new SyntheticFace(0, person, photo, new Size(24, 21)).render());
  }

  /** These photos of the people from {@code first} up to {@code end}. */
  Path list(int first, int end, int... photos) throws IOException {
    List<String> rows = new ArrayList<>();
    for (int person = first; person < end; person++) {
      for (int photo : photos) {
        rows.add(photo(person, photo).getFileName() + "," + id(person));
      }
    }
    return list(rows);
  }

  Path list(List<String> rows) throws IOException {
    return Files.write(
        fresh(), Stream.concat(Stream.of("path,subject_id"), rows.stream()).toList());
  }

  Path fresh() {
    return folder.resolve("file" + made++);
  }

  Run enroll(Path gallery, Object... options) {
    return Run.of(join(options, "enroll", "--gallery", gallery, "--model", model));
  }

  Run enrolled(Path gallery, Object... options) {
    return Run.done(join(options, "enroll", "--gallery", gallery, "--model", model));
  }

  /** The rows of {@code candidates.csv}, as cells. */
  List<List<String>> candidates(Path probes, Object... options) throws IOException {
    Path out = fresh();
    Run.done(join(options, "identify", "--probes", probes, "--out", out));
    return rows(out.resolve("candidates.csv"));
  }

  static List<List<String>> rows(Path table) throws IOException {
    return Files.readAllLines(table).stream()
        .skip(1)
        .map(row -> List.of(row.split(",", -1)))
        .toList();
  }

  static Object[] join(Object[] last, Object... first) {
    return Stream.concat(Stream.of(first), Stream.of(last)).toArray();
  }
}
