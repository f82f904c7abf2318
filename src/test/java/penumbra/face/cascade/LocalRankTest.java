package penumbra.face.cascade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import penumbra.image.GreyImage;
import penumbra.image.Size;

class LocalRankTest {
  @Test
  void aBrightPixelRisesAndItsDiagonalNeighboursSink() {
    GreyImage image =
        new GreyImage(new Size(3, 4), new float[] {8, 8, 8, 8, 8, 28, 8, 8, 8, 8, 8, 8});
    // With the floor they are 30 and 10, so each of four comparisons counts 20 / (20 + 0.15 * 40).
    float step = 127f / 4 * 20 / 26;
    float even = 127.5f;
    float sunk = even - step;
    assertThat(new LocalRank(1).apply(image).pixels())
        .containsExactly(
            new float[] {
              sunk, even, sunk, even, even, even + 4 * step, even, even, sunk, even, sunk, even
            },
            within(1e-3f));
  }
}
