package penumbra.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static penumbra.face.Pictures.head;
import static penumbra.face.Pictures.scene;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import penumbra.face.Face.Wanted;
import penumbra.face.cascade.Pyramid;
import penumbra.face.cascade.Window;
import penumbra.image.Box;
import penumbra.image.Eyes;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

class WantedTest {
  private static final Framing PHOTOS =
      new Framing(Framing.Kind.PHOTOS, CropFrame.UPPER, null, null, null);

  @Test
  void aRolledRivalOfAPlainFaceIsNotOverlooked() throws UnreadableImageException {
    GreyImage upright = head(1, 112, 264, 100).before(scene(320, 640));
    GreyImage rolled =
        new Pyramid(upright).view(new Window(319.5, 159.5, 1, 0.5), 1, upright.size());
    GreyImage two = head(2, 120, 480, 90).before(rolled);

    assertThatThrownBy(() -> across(two, Wanted.ONLY)).hasMessageContaining("2 faces of like size");
    assertThat(across(two, Wanted.CENTRAL)).isBetween(300.0, 340.0);
    assertThat(across(two, Wanted.LARGEST)).isBetween(520.0, 560.0);
  }

  @Test
  void aFaceOffTheMiddleIsCentralOnlyIfItIsAlone() throws UnreadableImageException {
    GreyImage one = head(1, 112, 70, 100).before(scene(320, 640));
    GreyImage two = head(2, 112, 490, 100).before(one);

    assertThat(across(one, Wanted.CENTRAL)).isBetween(106.0, 146.0);
    assertThatThrownBy(() -> across(two, Wanted.CENTRAL))
        .hasMessageContaining("2 faces of like size");
  }

  @Test
  void aBoxOverAFlatRegionShowsNoFaceAndEyesThereFail() {
    Photo black = Photo.of(new GreyImage(new Size(200, 200)));
    for (Framing framing : List.of(PHOTOS, Framing.AS_GIVEN)) {
      assertThatThrownBy(
              () -> framing.faces(black, new Box(50, 50, 100, 100), Wanted.LARGEST, List.of()))
          .isInstanceOf(NoFaceException.class)
          .hasMessageContaining("too blank");
      assertThatThrownBy(
              () -> framing.faces(black, new Eyes(80, 90, 120, 90), Wanted.LARGEST, List.of()))
          .isExactlyInstanceOf(UnreadableImageException.class)
          .hasMessageContaining("flat");
    }
  }

  /** How far across the photo the middle of the wanted face lies. */
  private static double across(GreyImage photo, Wanted wanted) throws UnreadableImageException {
    List<Face> faces = PHOTOS.faces(Photo.of(photo), null, wanted, List.of());
    assertThat(faces).hasSize(1);
    Box box = Objects.requireNonNull(faces.get(0).box());
    return box.x() + box.width() / 2;
  }
}
