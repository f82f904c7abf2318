package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import penumbra.face.CropFrame;
import penumbra.face.FaceFinder;
import penumbra.image.GreyImage;
import penumbra.image.Photo;

/** On 60 of MUCT's probes, or with {@code -Dpenumbra.allPhotos=true} on all. */
@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
class FoundFacesAccuracyTest {
  private static final boolean ALL = Boolean.getBoolean("penumbra.allPhotos");

  @Test
  void foundFacesAreRecognisedAsWellAsThoseWithMarkedEyes() throws Exception {
    RealFaces gallery = RealFaces.list("muct-gallery");
    RealFaces probes = ALL ? RealFaces.list("muct-probes") : fewProbes();
    for (CropFrame frame :
        ALL ? List.of(CropFrame.UPPER, CropFrame.TIGHT) : List.of(CropFrame.UPPER)) {
      // A photo without a face stays as it lies.
      UnaryOperator<GreyImage> crop =
          photo ->
              FaceFinder.builtIn().findLargest(Photo.of(photo)).stream()
                  .findFirst()
                  .map(face -> frame.crop(face.eyes(), photo))
                  .orElse(photo);
      double rank1 = gallery.edited(crop).rank1("local-dfr", probes.edited(crop));
      if (ALL) {
        System.out.printf("%s: rank-1 %.1f%n", frame, rank1);
      }
      assertThat(rank1).isGreaterThanOrEqualTo(82);
    }
  }

  private static RealFaces fewProbes() throws Exception {
    Path list = RealFaces.data().resolve("lists/muct-probes.csv");
    List<String> rows = Files.readAllLines(list);
    List<RealFaces.Face> faces = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String[] cells = rows.get(1 + 19 * i).split(",", -1);
      faces.add(RealFaces.read(cells[1], list.resolveSibling(cells[0])));
    }
    return new RealFaces(faces);
  }
}
