package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.error.InputException;
import penumbra.face.Framing;
import penumbra.feature.FeatureSpace;
import penumbra.linalg.Matrix;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;
import penumbra.search.Calibration;

/** Damages each file of a model that has every kind of file, in every way. */
class DamageTest {
  @TempDir Path scratch;
  private Path path;
  private List<Path> files;

  @BeforeEach
  void writeModel() throws IOException {
    path = write("model");
    files = Models.files(path);
    assertThat(files).hasSize(4);
    assertThat(read().people()).hasSize(3);
  }

  private Path write(String name) {
    ModelFolder folder = Models.at(scratch.resolve(name));
    FeatureSpace space =
        new FeatureSpace(new float[] {1, 2}, new Matrix(2, 2, new float[] {3, 4, 5, 6}));
    assertThat(folder.openOrPrepare()).isEmpty();
    Pipeline pipeline = new Pipeline(Recipe.parse("resize(8x8) | eigenfaces(2) | ksvd"), space, 0);
    Models.enroll(Model.blank(folder, pipeline, Framing.AS_GIVEN), "ann", "bob");
    Change.apply(
        folder.open(),
        change -> {
          change.add(List.of(Models.write(change, "cy")));
          change.setThreshold(
              Calibration.Use.VERIFICATION, new Calibration(0.5, 0.01, 300, 3, 1, 0));
          return change.commit(TaskRunner.LOCAL);
        });
    return scratch.resolve(name);
  }

  private Model read() {
    Model model = Models.at(path).open();
    model.check(TaskRunner.LOCAL);
    return model;
  }

  private void assertRefused(Path file, byte[] content, String cause) throws IOException {
    byte[] original = Files.readAllBytes(file);
    Files.write(file, content);
    assertThatThrownBy(this::read)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(file.getFileName().toString(), cause);
    Files.write(file, original);
  }

  @Test
  void theSpaceComesBackAsItWasWritten() {
    FeatureSpace space = read().pipeline().space();
    assertThat(space.mean()).containsExactly(1, 2);
    assertThat(space.axes().row(1)).containsExactly(5, 6);
  }

  @Test
  void everyTruncationAndAnyGrowthIsRefusedByName() throws IOException {
    for (Path file : files) {
      byte[] whole = Files.readAllBytes(file);
      for (int length = 0; length < whole.length + 3; length++) {
        if (length != whole.length) {
          assertRefused(file, Arrays.copyOf(whole, length), "damaged");
        }
      }
    }
  }

  @Test
  void aFlippedBitInAnyByteIsRefusedByName() throws IOException {
    for (Path file : files) {
      byte[] whole = Files.readAllBytes(file);
      for (int at = 0; at < whole.length; at++) {
        byte[] flipped = whole.clone();
        flipped[at] ^= (byte) (1 << at % 8);
        assertRefused(file, flipped, "The model's file");
      }
    }
  }

  @Test
  void aForeignFileOrThatOfAnotherModelIsRefusedByName() throws IOException {
    List<Path> twins = Models.files(write("twin"));
    for (int i = 0; i < files.size(); i++) {
      byte[] page = "<html>Not found</html>".getBytes(StandardCharsets.UTF_8);
      assertRefused(files.get(i), page, "not a Penumbra file");
      assertRefused(files.get(i), Files.readAllBytes(twins.get(i)), "The model's file");
      assertRefused(files.get(i), Files.readAllBytes(files.get((i + 1) % 4)), "another name");
    }
  }

  @Test
  void aLaterFormatAsksForANewerRelease() throws IOException {
    for (Path file : files) {
      byte[] later = Files.readAllBytes(file);
      later[8] = 3;
      assertRefused(file, later, "needs a newer Penumbra: it has format 3");
    }
  }

  @Test
  void anUnknownStageAsksForANewerRelease() throws IOException {
    String commit = Files.readString(files.get(0), StandardCharsets.ISO_8859_1);
    byte[] later = commit.replace("ksvd", "quux").getBytes(StandardCharsets.ISO_8859_1);
    assertRefused(files.get(0), resealed(later, header(later)), "needs a newer Penumbra");
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    for (Path file : files.subList(1, files.size())) {
      Path aside = Files.move(file, scratch.resolve("aside"));
      assertThatThrownBy(this::read).hasMessageContaining(file + "' is missing");
      Files.move(aside, file);
    }
  }

  /** Checksums would stop nearly every mutation, so they are mended and the parsers get them. */
  @Test
  void fuzzedFilesWithGoodChecksumsAreReadOrRefusedButNeverCrash() throws IOException {
    int[] extremes = {0, 1, -1, 255, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE};
    SplittableRandom random = new SplittableRandom(4);
    int pastTheChecksum = 0;
    for (int round = 0; round < 2000; round++) {
      Path file = files.get(random.nextInt(files.size()));
      byte[] original = Files.readAllBytes(file);
      int from =
          file.getFileName().toString().startsWith("segment")
              ? (int) view(original).getLong(original.length - 12)
              : header(original);
      byte[] fuzzed =
          Arrays.copyOf(original, original.length + (round % 8 == 0 ? random.nextInt(-9, 9) : 0));
      for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
        int at = random.nextInt(from, fuzzed.length - 4);
        if (random.nextBoolean()) {
          view(fuzzed).putInt(at, extremes[random.nextInt(extremes.length)]);
        } else {
          fuzzed[at] = (byte) random.nextInt();
        }
      }
      Files.write(file, resealed(fuzzed, from));
      try {
        read();
      } catch (InputException e) {
        assertThat(e).hasMessageContaining(path.toString());
        pastTheChecksum += e.getMessage().contains("checksum") ? 0 : 1;
      }
      Files.write(file, original);
    }
    assertThat(pastTheChecksum).isGreaterThan(1000);
  }

  private static int header(byte[] file) {
    return 16 + view(file).getInt(12);
  }

  /** As the format's description has it: CRC-32C of the header and the last part. */
  private static byte[] resealed(byte[] file, int from) {
    CRC32C checksum = new CRC32C();
    checksum.update(file, 0, header(file));
    checksum.update(file, from, file.length - 4 - from);
    return view(file).putInt(file.length - 4, (int) checksum.getValue()).array();
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
