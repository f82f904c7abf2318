package penumbra.match.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.image.Size;
import penumbra.light.SyntheticFace;
import penumbra.linalg.Matrix;
import penumbra.match.Probe;
import penumbra.match.Scorer;

@ParameterizedClass
@ValueSource(ints = {1, 2})
class PatchScorerTest {
  private static final Size SIZE = new Size(32, 28);

  private final PatchMatcher matcher;
  private final PatchLayout layout;
  private final List<Probe> probes;

  PatchScorerTest(int tuning) {
    PatchSettings settings =
        new PatchSettings(
            6, 1, tuning == 1 ? 0 : 2, 0.17, 0.7, true, true, PatchTuning.numbered(tuning));
    matcher = (PatchMatcher) new PatchMatcher(8, 8, settings).forImagesOf(SIZE);
    layout = matcher.cutter().layout();
    probes =
        IntStream.range(0, 20)
            .mapToObj(i -> matcher.probe(slipped(face(3 * i, i % 3), i)))
            .toList();
  }

  @Test
  void scoresAreWhatTheDocumentedBytesSay() {
    List<byte[]> people = templates(70);
    float[] scores = scoreAll(people, probes);
    for (int i = 0; i < scores.length; i++) {
      assertThat((double) scores[i])
          .isCloseTo(plainScore(people.get(i % 70), (PatchProbe) probes.get(i / 70)), within(1e-5));
    }
  }

  @Test
  void aPairScoresTheSameToTheLastBitAloneAndInATile() {
    List<byte[]> people = templates(Scorer.BLOCK + 3);
    float[] tiled = scoreAll(people, probes);
    for (int row = 0; row < probes.size(); row++) {
      assertThat(scoreAll(people, probes.subList(row, row + 1)))
          .isEqualTo(Arrays.copyOfRange(tiled, row * people.size(), (row + 1) * people.size()));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1})
  void theLargestProductsDoNotOverflowTheirLanes(int sign) {
    PatchTemplate template = PatchTemplate.blank(layout, false);
    PatchProbe probe = PatchProbe.blank(layout, 0, 0);
    for (int part = 0; part < layout.parts(); part++) {
      float[] flat = new float[layout.length(part)];
      Arrays.fill(flat, (float) (1 / Math.sqrt(flat.length)));
      template.putBasis(part, Matrix.ofRows(List.of(flat)), 1);
      Arrays.fill(flat, sign * flat[0]);
      probe.put(part, 0, Matrix.ofRows(List.of(flat)));
    }
    PackedProbe packed = new PackedProbe(probe);
    assertThat(packed.energy(template, 0, 0)).isEqualTo((float) Math.pow(64 * 7 * 10, 2));
    assertThat(packed.energy(template, layout.outline(), 0))
        .isEqualTo((float) Math.pow(layout.windowLength() == 512 ? 512 * 7 * 4 : 64 * 7 * 10, 2));
  }

  private double plainScore(byte[] template, PatchProbe probe) {
    ByteBuffer floats =
        ByteBuffer.wrap(template).order(ByteOrder.LITTLE_ENDIAN).position(4 * layout.values());
    double[] patches = new double[layout.slips()];
    double outline = 0;
    for (int part = 0; part < layout.parts(); part++) {
      float factor = floats.getFloat();
      if (part >= layout.outline()) {
        outline += probe.weight(part) * Math.pow(factor * energy(template, probe, part, 0), 2);
        continue;
      }
      for (int slip = 0; slip < patches.length; slip++) {
        double share = factor * energy(template, probe, part, slip);
        patches[slip] += (slip == 0 ? 1 : 0.89) * probe.weight(part) * share * share;
      }
    }
    double share = probe.leastShare() + probe.evenShare() * floats.getFloat();
    return (1 - share) * Arrays.stream(patches).max().orElseThrow() + share * outline;
  }

  private double energy(byte[] template, PatchProbe probe, int part, int slip) {
    double energy = 0;
    for (int atom = 0, nibble = 8 * layout.start(part); atom < 8; atom++) {
      double product = 0;
      for (int i = 0; i < layout.length(part); i++, nibble++) {
        int value = (template[nibble / 2] >> (nibble % 2 * 4) & 15) - 8;
        product += value * probe.values()[layout.start(part, slip) + i] / (double) PatchProbe.SCALE;
      }
      energy += product * product;
    }
    return energy;
  }

  private List<byte[]> templates(int people) {
    return IntStream.range(0, people)
        .mapToObj(i -> matcher.enroll(List.of(Matrix.ofRows(List.of(face(i, 0)))).iterator(), 0))
        .toList();
  }

  /** Rolled by up to two pixels each way, so that every slip is the best for some probe. */
  private static float[] slipped(float[] pixels, int choice) {
    int by = 2 * (choice % 3 - 1) * SIZE.width() + 2 * (choice / 3 % 3 - 1);
    float[] rolled = new float[pixels.length];
    for (int i = 0; i < rolled.length; i++) {
      rolled[i] = pixels[Math.floorMod(i + by, pixels.length)];
    }
    return rolled;
  }

  private float[] scoreAll(List<byte[]> people, List<Probe> some) {
    float[] scores = new float[people.size() * some.size()];
    matcher.scorer(people).scoreAll(some, scores);
    return scores;
  }

  private static float[] face(int person, int photo) {
    return new SyntheticFace(0, person, photo, SIZE).render().pixels();
  }
}
