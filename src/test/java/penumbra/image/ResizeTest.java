package penumbra.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ResizeTest {
  private static final GreyImage IMAGE =
      new GreyImage(new Size(2, 6), new float[] {0, 4, 8, 16, 32, 60, 4, 8, 12, 20, 36, 64});

  private static float[] resized(GreyImage image, int height, int width) {
    return new Resize(new Size(height, width)).apply(image).pixels();
  }

  @Test
  void shrinkingAveragesByArea() {
    assertThat(resized(IMAGE, 1, 3)).containsExactly(4, 14, 48);
    assertThat(resized(IMAGE, 1, 4))
        .containsExactly(new float[] {5 / 1.5f, 13 / 1.5f, 35 / 1.5f, 79 / 1.5f}, within(1e-4f));
  }

  @Test
  void growingKeepsARampStraightAndWithinItsRange() {
    float[] grown =
        resized(new GreyImage(new Size(1, 6), new float[] {0, 4, 8, 12, 16, 20}), 1, 12);
    assertThat(grown).containsSequence(5, 7, 9, 11, 13, 15).startsWith(0).endsWith(20);
  }
}
