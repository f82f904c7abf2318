package penumbra.face.cascade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import penumbra.face.cascade.Cascade.Hit;
import penumbra.face.cascade.Cascade.Node;
import penumbra.face.cascade.Cascade.Stage;
import penumbra.image.GreyImage;
import penumbra.image.Size;

class CascadeTest {
  @Test
  void uprightAndTiltedSumsEqualThePixelsAddedOneByOne() {
    Random random = new Random(1);
    GreyImage image = new GreyImage(new Size(30, 40));
    for (int i = 0; i < image.pixels().length; i++) {
      image.pixels()[i] = random.nextInt(256);
    }
    Integral integral = new Integral(30);
    integral.fill(List.of(image), 0, 40, true);
    for (int trial = 0; trial < 300; trial++) {
      int width = random.nextInt(1, 9);
      int height = random.nextInt(1, 9);
      int x = random.nextInt(height, 41 - width);
      int y = random.nextInt(0, 31 - width - height);
      float upright = 0;
      float tilted = 0;
      for (int row = 0; row < 30; row++) {
        for (int column = 0; column < 40; column++) {
          float value = 16 * image.get(row, column);
          upright += column >= x && column < x + width && row >= y && row < y + height ? value : 0;
          // Lienhart's tilted rectangle has its top at the pixel (x − 1, y).
          int along = (column - x + 1) + (row - y);
          int down = (row - y) - (column - x + 1);
          tilted += along >= 0 && along < 2 * width && down >= 0 && down < 2 * height ? value : 0;
        }
      }
      assertThat(sum(integral, Integral.corners(x, y, width, height, false))).isEqualTo(upright);
      assertThat(sum(integral, Integral.corners(x, y, width, height, true))).isEqualTo(tilted);
    }
  }

  @Test
  void aWindowPassesOnlyWhereBothNodesOfATreeAgreeInAnyStripOfAnyImage() {
    // Passes a 4x4 window whose right half is the brighter, and then whose lower half is too.
    Node right = halves(Integral.corners(2, 0, 2, 4, false), new float[] {0, 0}, 1, 0);
    Node lower = halves(Integral.corners(0, 2, 4, 2, false), new float[] {3, 0}, 1, 1);
    Cascade cascade = new Cascade(4, false, List.of(new Stage(1, List.of(right, lower))));
    GreyImage blank = new GreyImage(new Size(4, 200));
    GreyImage marked = new GreyImage(blank.size());
    marked.pixels()[2 * 200 + 150] = 9;
    marked.pixels()[200 + 20] = 9;

    assertThat(cascade.scan(List.of(blank, marked), 1))
        .containsExactly(new Hit(1, (150 - 100) / 4.0, 0, 2));
  }

  private static Node halves(int[] half, float[] leaves, float nextAbove, float nextBelow) {
    int[] corners = new int[8];
    System.arraycopy(Integral.corners(0, 0, 4, 4, false), 0, corners, 0, 4);
    System.arraycopy(half, 0, corners, 4, 4);
    return new Node(
        corners, new int[] {-1, 2}, 0.1f, leaves, new float[] {nextAbove, nextBelow}, false);
  }

  private static float sum(Integral integral, int[] at) {
    int[] sums = integral.sums;
    return sums[at[0]] - sums[at[1]] - sums[at[2]] + sums[at[3]];
  }
}
