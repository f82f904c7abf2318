package penumbra.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import penumbra.source.Label;

class DecisionsTest {
  @Test
  void aSmallFaceInAGroupHidesNoFailedPhoto() {
    Label group = new Label("group.jpg", null, Map.of());
    ProbeFace small = new ProbeFace(group, 2, null, 0, false, "too small", true);
    ProbeFace broken = ProbeFace.failed(new Label("broken.jpg", null, Map.of()), "damaged", false);
    Decisions both = of(small).plus(of(broken));
    assertThat(both.noFace()).isEqualTo(1);
    assertThat(both.failed()).isEqualTo(1);
  }

  private static Decisions of(ProbeFace face) {
    return Decisions.of(List.of(Outcome.unscored(face)), Thresholds.NONE, false);
  }
}
