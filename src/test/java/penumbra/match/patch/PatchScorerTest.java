package penumbra.match.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.image.Size;
import penumbra.light.SyntheticFace;
import penumbra.linalg.Matrix;
import penumbra.match.Probe;
import penumbra.match.Scorer;

class PatchScorerTest {
  private static final Size SIZE = new Size(64, 56);
  private static final PatchMatcher MATCHER =
      (PatchMatcher)
          new PatchMatcher(
                  8, 8, new PatchSettings(6, 1, 0.17, 0.7, true, true, PatchTuning.numbered(1)))
              .forImagesOf(SIZE);
  private static final PatchLayout LAYOUT = MATCHER.cutter().layout();
  private static final List<byte[]> TEMPLATES =
      IntStream.range(0, Scorer.BLOCK + 3)
          .mapToObj(i -> MATCHER.enroll(List.of(Matrix.ofRows(List.of(face(i, 0)))).iterator(), 0))
          .toList();
  private static final List<Probe> PROBES =
      IntStream.range(0, 20).mapToObj(i -> MATCHER.probe(face(25 * i, i % 3))).toList();

  @Test
  void scoresAreWhatTheDocumentedBytesSay() {
    List<byte[]> people = TEMPLATES.subList(0, 70);
    float[] scores = scoreAll(people, PROBES);
    for (int i = 0; i < scores.length; i++) {
      assertThat((double) scores[i])
          .isCloseTo(plainScore(people.get(i % 70), (PatchProbe) PROBES.get(i / 70)), within(1e-5));
    }
  }

  @Test
  void aPairScoresTheSameToTheLastBitAloneAndInATile() {
    float[] tiled = scoreAll(TEMPLATES, PROBES);
    for (int row = 0; row < PROBES.size(); row++) {
      assertThat(scoreAll(TEMPLATES, PROBES.subList(row, row + 1)))
          .isEqualTo(
              Arrays.copyOfRange(tiled, row * TEMPLATES.size(), (row + 1) * TEMPLATES.size()));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1})
  void theLargestProductsDoNotOverflowTheirLanes(int sign) {
    PatchTemplate template = PatchTemplate.blank(LAYOUT);
    PatchProbe probe = PatchProbe.blank(LAYOUT);
    for (int part = 0; part < LAYOUT.parts(); part++) {
      float[] flat = new float[LAYOUT.length(part)];
      Arrays.fill(flat, (float) (1 / Math.sqrt(flat.length)));
      template.putBasis(part, Matrix.ofRows(List.of(flat)), 1);
      Arrays.fill(flat, sign * flat[0]);
      probe.put(part, flat, 0, 1);
    }
    PackedProbe packed = new PackedProbe(probe);
    assertThat(packed.patchEnergy(template, 0)).isEqualTo((float) Math.pow(64 * 7 * 10, 2));
    assertThat(packed.outlineEnergy(template)).isEqualTo((float) Math.pow(512 * 7 * 4, 2));
  }

  private static double plainScore(byte[] template, PatchProbe probe) {
    ByteBuffer floats =
        ByteBuffer.wrap(template).order(ByteOrder.LITTLE_ENDIAN).position(4 * LAYOUT.values());
    double patches = 0;
    for (int part = 0, nibble = 0; ; part++) {
      double energy = 0;
      for (int atom = 0; atom < 8; atom++) {
        double product = 0;
        for (int i = 0; i < LAYOUT.length(part); i++, nibble++) {
          int value = (template[nibble / 2] >> (nibble % 2 * 4) & 15) - 8;
          product += value * probe.values()[64 * part + i] / (double) PatchProbe.SCALE;
        }
        energy += product * product;
      }
      double term = Math.pow(floats.getFloat() * energy, 2);
      double weight = probe.weight(part);
      if (part == LAYOUT.outline()) {
        double share = weight * floats.getFloat();
        return (1 - share) * patches + share * term;
      }
      patches += weight * term;
    }
  }

  private static float[] scoreAll(List<byte[]> people, List<Probe> probes) {
    float[] scores = new float[people.size() * probes.size()];
    MATCHER.scorer(people).scoreAll(probes, scores);
    return scores;
  }

  private static float[] face(int person, int photo) {
    return new SyntheticFace(0, person, photo, SIZE).render().pixels();
  }
}
