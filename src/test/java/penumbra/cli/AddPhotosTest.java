package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class AddPhotosTest extends ModelFixture {
  @Test
  void aMatcherThatKeepsItsVectorsScoresAsIfEnrolledAtOnce() throws IOException {
    enrolled(list(0, 3, 0, 1), "--method", "nn");
    enroll(list(0, 2, 2)).refused(3, "--add");
    assertThat(enrolled(list(0, 2, 1, 2), "--add").out()).contains("0 added, 2 updated");
    assertThat(enrolled(list(2, 3, 2), "--add").out()).contains("1 updated");
    Path probes = list(0, 3, 2, 3, 4);
    assertThat(candidates(probes, "--model", model))
        .isEqualTo(candidates(probes, "--gallery", list(0, 3, 0, 1, 2), "--method", "nn"));
  }

  @Test
  void templatesThatNeedTheEarlierPhotosAreRefusedBeforeAnybodyIsTrained() throws IOException {
    enrolled(list(1, 3, 0), "--method", "resize(20x16) | patches(tuning=1)");
    String[] files = model.toFile().list();
    enroll(list(0, 3, 1), "--add").refused(3, "missing for " + id(1) + ", " + id(2));
    enroll(list(0, 3, 1)).refused(3, "too, or use --replace");
    assertThat(model.toFile().list()).containsExactlyInAnyOrder(files);
  }

  @Test
  void theDefaultLearnsTheNewPhotoKeepsTheOldAndTakesEachOnce() throws IOException {
    enrolled(list(0, 6, 0));
    // Another person's face, which only the new photo can explain.
    Path added = list(List.of(photo(9, 0) + "," + id(3)));
    enrolled(added, "--add");
    assertThat(
            candidates(
                list(List.of(photo(9, 0) + ",", photo(3, 0) + ",")), "--model", model, "--top", 1))
        .hasSize(2)
        .allMatch(row -> row.get(4).equals(id(3)) && Double.parseDouble(row.get(5)) > 2);
    assertThat(enrolled(added, "--add").out()).contains("0 updated, 1 unchanged");
    assertThat(enrolled(list(3, 4, 0), "--add").out()).contains("0 updated, 1 unchanged");
    enroll(added, "--add", "--replace").refused(2, "one of the two");
  }
}
