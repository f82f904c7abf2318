package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import penumbra.image.Size;
import penumbra.image.codec.ImageEncoder;
import penumbra.light.SyntheticFace;

/** A model knows how its faces were cut from their photos, and its probes are cut alike. */
class FramingTest extends ModelFixture {
  private static final String EYES = "6,7,14,7";

  @Test
  void probesTakeTheEyesThatTheGalleryWasEnrolledWith() throws IOException {
    enrolled(list(0, 4, 0), "--eyes", EYES);
    Path probes = list(0, 4, 1);
    assertThat(candidates(probes, "--model", model))
        .isEqualTo(candidates(probes, "--gallery", list(0, 4, 0), "--eyes", EYES))
        .isNotEqualTo(candidates(probes, "--gallery", list(0, 4, 0)));
    assertThat(enrolled(list(0, 5, 0)).out()).contains("1 added, 0 updated, 4 unchanged");
    assertThat(Run.done("inspect", model).out()).contains("6.0,7.0,14.0,7.0 in images of 24x21");
  }

  @Test
  void thoseEyesHoldOnlyForImagesOfThatSize() throws IOException {
    enrolled(list(0, 2, 0), "--eyes", EYES);
    Path larger =
        Files.write(
            fresh(), ImageEncoder.pgm(new SyntheticFace(0, 0, 1, new Size(48, 42)).render()));
    assertThat(
            candidates(
                list(List.of(photo(0, 1) + ",", larger + ",")), "--model", model, "--top", 1))
        .extracting(row -> row.get(2))
        .containsExactly("ranked", "failed");
  }

  @Test
  void aPhotoWithoutAPositionIsNeverScoredAgainstAlignedFaces() throws IOException {
    Path aligned =
        Files.write(
            fresh(),
            List.of(
                "path,subject_id,reye_x,reye_y,leye_x,leye_y",
                photo(0, 0) + ",ann," + EYES,
                photo(1, 0) + ",bob," + EYES,
                photo(2, 0) + ",cyd,0,0,0,0"));
    assertThat(enrolled(aligned).err()).contains("no eye positions", "not enrolled", "cyd");
    Path bare = list(0, 2, 1);
    Run.of("identify", "--model", model, "--probes", bare, "--out", fresh())
        .refusedEarly(3, "no eye positions or box", "--eyes");
    Run.of("verify", "--model", model, "--pairs", bare, "--out", fresh())
        .refusedEarly(3, "no eye positions or box");
    enroll(bare).refusedEarly(3, "no eye positions or box");
  }

  @Test
  void alignedProbesAreRefusedByAModelOfCrops() throws IOException {
    enrolled(list(0, 2, 0));
    Run.of(
            "identify",
            "--model",
            model,
            "--probes",
            list(0, 2, 1),
            "--eyes",
            EYES,
            "--out",
            fresh())
        .refusedEarly(3, "taken as they lay");
  }
}
