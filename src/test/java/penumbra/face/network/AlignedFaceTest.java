package penumbra.face.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import penumbra.face.Landmarks;
import penumbra.face.Landmarks.Point;
import penumbra.image.GreyImage;
import penumbra.image.Orientation;
import penumbra.image.Photo;
import penumbra.image.Size;

class AlignedFaceTest {
  /** Red is the column and green the row; blue keeps it from being brightened. */
  private static final ColourRows PLACES =
      new ColourRows((row, column, channel) -> new int[] {column, row, 255}[channel]);

  @Test
  void aTurnedAndLargerFaceIsBroughtToTheTemplate() {
    Photo photo = new Photo(PLACES, new Size(256, 256), Orientation.UPRIGHT);
    for (double scale : new double[] {0.5, 1.5, 2.2}) {
      UnaryOperator<Point> place =
          p ->
              new Point(
                  128 + scale * (0.8 * (p.x() - 56) - 0.6 * (p.y() - 56)),
                  120 + scale * (0.6 * (p.x() - 56) + 0.8 * (p.y() - 56)));
      List<GreyImage> face = AlignedFace.of(photo, template(place), 112, null);

      // 30 to the right and 40 below the middle: straight down by 50, when turned.
      assertThat((double) face.get(0).get(96, 86)).isCloseTo(128, within(0.01));
      assertThat((double) face.get(1).get(96, 86)).isCloseTo(120 + 50 * scale, within(0.01));
    }
  }

  @Test
  void aRegionIsTheSameAsThatPartOfTheWholeInEveryOrientation() {
    for (int tag = 1; tag <= 8; tag++) {
      Photo photo = new Photo(PLACES, new Size(9, 12), new Orientation(tag));
      byte[] whole = photo.rgb().orElseThrow().pixels();
      int width = photo.size().width();
      List<GreyImage> region = photo.region(1, 2, new Size(3, 2), 2);
      for (int channel = 0; channel < 2; channel++) {
        // The levels are linear, so a block's mean is that of two opposite corners.
        int corners = whole[3 * (5 * width + 4) + channel] + whole[3 * (6 * width + 5) + channel];
        assertThat(region.get(channel).get(2, 1)).isEqualTo(corners / 2f);
      }
    }
  }

  @Test
  void theFineStripesOfALargePhotoBecomeTheirMean() {
    Photo photo =
        new Photo(
            new ColourRows((row, column, channel) -> column % 2 == 0 ? 255 : 145),
            new Size(1000, 1000),
            Orientation.UPRIGHT);
    GreyImage face =
        AlignedFace.of(
                photo, template(p -> new Point(20 + 8.3 * p.x(), 20 + 8.3 * p.y())), 112, null)
            .get(0);
    assertThat(new float[] {face.min(), face.max()})
        .containsExactly(new float[] {200, 200}, within(1f));
  }

  @Test
  void whatLiesPastThePhotoIsBlackAndBrightensNothing() {
    GreyImage face =
        AlignedFace.of(Photo.of(flat(200)), template(p -> new Point(p.x() - 70, p.y())), 112, null)
            .get(0);
    assertThat(new float[] {face.get(50, 69), face.get(50, 70)})
        .containsExactly(new float[] {0, 200}, within(0.01f));
  }

  @Test
  void aDarkFaceIsRaisedByAGainAndThenAGamma() {
    GreyImage photo = flat(2);
    Arrays.fill(photo.pixels(), 100 * 112, 112 * 112, 18);
    GreyImage face = AlignedFace.of(Photo.of(photo), AlignedFace.TEMPLATE, 112, null).get(0);

    // A gain of 10 gives 20 and 180, and the power ln 0.3 / ln(20 / 255) = 0.473 the rest.
    assertThat(new float[] {face.get(50, 50), face.get(105, 50)})
        .containsExactly(new float[] {76.5f, 216.3f}, within(0.1f));
  }

  private static GreyImage flat(float level) {
    GreyImage image = new GreyImage(new Size(112, 112));
    Arrays.fill(image.pixels(), level);
    return image;
  }

  private static Landmarks template(UnaryOperator<Point> place) {
    List<Point> points = AlignedFace.TEMPLATE.points().stream().map(place).toList();
    return new Landmarks(points.get(0), points.get(1), points.get(2), points.get(3), points.get(4));
  }
}
