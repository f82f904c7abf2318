package penumbra.face;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;
import penumbra.light.SyntheticFace;
import penumbra.source.FaceReader;
import penumbra.source.Sample;
import penumbra.source.Sources;
import penumbra.spark.Engine;
import penumbra.storage.Storage;

class NonFacesTest {
  @Test
  void patternsAreNonFacesAndDrawnFacesInAnyLightAreNot() {
    assertThat(Patterns.all()).allMatch(NonFaces::includes);
    assertThat(
            IntStream.range(0, 200)
                .mapToObj(i -> new SyntheticFace(0, i, i, new Size(64, 56)).render()))
        .noneMatch(NonFaces::includes);
  }

  /** Eight of Yale's frames are black but for a few grey levels. */
  @ParameterizedTest
  @CsvSource({"CroppedYale, 8", "pie, 0", "orl, 0"})
  @EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
  void realFacesAreNot(String set, int blank) throws UnreadableImageException {
    Storage storage = Engine.configuredStorage();
    List<String> taken = new ArrayList<>();
    try (FaceReader reader = new FaceReader(storage, Framing.AS_GIVEN)) {
      for (Sample sample :
          new Sources(storage).list(System.getenv("PENUMBRA_DATA") + "/" + set).samples()) {
        if (NonFaces.includes(reader.read(sample))) {
          taken.add(sample.label().path());
        }
      }
    }
    assertThat(taken).hasSizeLessThanOrEqualTo(blank);
  }
}
