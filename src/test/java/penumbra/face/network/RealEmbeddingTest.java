package penumbra.face.network;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import penumbra.face.CropFrame;
import penumbra.face.FaceFinder;
import penumbra.face.Landmarks;
import penumbra.image.Photo;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.ImageDecoder;
import penumbra.linalg.Blas;

@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
class RealEmbeddingTest {
  private record Embedded(String subject, float[] vector) {}

  @Test
  void tightCropsAreKnownUnderAnyLight() throws Exception {
    assertThat(
            errors(
                "yale-single",
                23,
                photo -> Landmarks.estimated(CropFrame.TIGHT.eyesIn(photo.size()))))
        .isLessThanOrEqualTo(2);
  }

  @Test
  void photosAreKnownByTheBuiltInFindersLandmarks() throws Exception {
    assertThat(
            errors("muct", 31, photo -> FaceFinder.builtIn().findLargest(photo).get(0).landmarks()))
        .isZero();
  }

  @Test
  void aDetectorIsRefused() {
    for (String name : List.of("yunet-640.onnx", "yunet-dynamic.onnx")) {
      assertThatThrownBy(() -> Embedder.of(network(name)))
          .hasMessageStartingWith(name + " is a YuNet");
    }
  }

  private static long errors(String set, int every, Function<Photo, Landmarks> landmarks)
      throws IOException, UnreadableImageException {
    List<Embedded> gallery = embedded(set + "-gallery.csv", 1, landmarks);
    return embedded(set + "-probes.csv", every, landmarks).stream()
        .filter(probe -> !nearest(gallery, probe.vector).equals(probe.subject))
        .count();
  }

  private static String nearest(List<Embedded> gallery, float[] vector) {
    return gallery.stream()
        .max(comparingDouble(person -> Blas.dot(person.vector, vector)))
        .orElseThrow()
        .subject;
  }

  private static List<Embedded> embedded(
      String list, int every, Function<Photo, Landmarks> landmarks)
      throws IOException, UnreadableImageException {
    Embedder embedder = Embedder.of(network("embedding.onnx"));
    List<String> rows = Files.readAllLines(data("lists/" + list));
    List<Embedded> faces = new ArrayList<>();
    for (int row = 1; row < rows.size(); row += every) {
      String[] cells = rows.get(row).split(",", -1);
      float[] vector =
          ImageDecoder.decode(
              cells[0],
              Files.readAllBytes(data("lists/" + cells[0])),
              photo -> embedder.embed(photo, landmarks.apply(photo), null));
      faces.add(new Embedded(cells[1], vector));
    }
    return faces;
  }

  private static OnnxNetwork network(String name) throws IOException {
    return new OnnxNetwork(Files.readAllBytes(data("networks/" + name)), name);
  }

  private static Path data(String file) {
    return Path.of(System.getenv("PENUMBRA_DATA"), file);
  }
}
