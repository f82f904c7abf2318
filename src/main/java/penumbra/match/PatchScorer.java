package penumbra.match;

import static penumbra.match.PatchTemplate.ATOMS;

import java.util.List;
import java.util.stream.IntStream;
import penumbra.linalg.Matrix;

/**
 * The score of {@link PatchMatcher}, for a tile of pairs by {@link Projector} or for one pair. Both
 * round alike, so a score depends on its template and its probe alone.
 */
final class PatchScorer implements Scorer {
  private static final int PEOPLE_TILE = 32;
  private static final int PROBE_TILE = 512;

  /** Takes the energy of a whole-number projection to a share of the probe's. */
  private static final float SHARE = (float) Math.pow(PatchTemplate.SCALE * PatchProbe.SCALE, -2);

  private final PatchCutter cutter;
  private final PatchLayout layout;
  private final List<PatchTemplate> templates;

  PatchScorer(PatchCutter cutter, List<PatchTemplate> templates) {
    this.cutter = cutter;
    this.templates = templates;
    layout = cutter.layout();
  }

  @Override
  public int people() {
    return templates.size();
  }

  @Override
  public void scoreAll(Matrix probes, float[] scores) {
    for (int first = 0; first < probes.rows(); first += PROBE_TILE) {
      int offset = first;
      scoreAll(
          describe(probes, first, Math.min(probes.rows(), first + PROBE_TILE)),
          (probe, person, score) -> scores[(offset + probe) * people() + person] = score);
    }
  }

  float score(PatchProbe probe, int person) {
    PatchTemplate template = templates.get(person);
    float score = 0;
    for (int part = 0; part < layout.parts(); part++) {
      float share = SHARE * template.energy(part, layout.length(part), probe.values());
      float weight = probe.weights()[part];
      score +=
          part == layout.outline()
              ? outlineTerm(weight, share, template.outlineBar())
              : patchTerm(weight, share, gain(template, part));
    }
    return score;
  }

  private interface Sink {
    void accept(int probe, int person, float score);
  }

  private List<PatchProbe> describe(Matrix probes, int from, int to) {
    return IntStream.range(from, to).mapToObj(row -> cutter.probe(probes, row)).toList();
  }

  private void scoreAll(List<PatchProbe> probes, Sink sink) {
    int count = probes.size();
    float[][] vectors = new float[layout.parts()][];
    float[][] weights = new float[layout.parts()][count];
    for (int part = 0; part < layout.parts(); part++) {
      int length = layout.length(part);
      vectors[part] = new float[count * length];
      for (int probe = 0; probe < count; probe++) {
        weights[part][probe] = probes.get(probe).weights()[part];
        short[] values = probes.get(probe).values();
        for (int i = 0; i < length; i++) {
          vectors[part][probe * length + i] = values[PatchLayout.start(part) + i];
        }
      }
    }
    Projector projector = new Projector();
    float[] bases = new float[PEOPLE_TILE * ATOMS * layout.length(layout.outline())];
    for (int first = 0; first < people(); first += PEOPLE_TILE) {
      List<PatchTemplate> tile = templates.subList(first, Math.min(people(), first + PEOPLE_TILE));
      float[][] sums = new float[tile.size()][count];
      for (int part = 0; part < layout.parts(); part++) {
        int length = layout.length(part);
        for (int i = 0; i < tile.size(); i++) {
          tile.get(i).copyBasis(part, length, bases, i * ATOMS * length);
        }
        projector.project(bases, 0, tile.size() * ATOMS, vectors[part], 0, count, length);
        for (int i = 0; i < tile.size(); i++) {
          float[] energies = projector.energies(i * ATOMS, ATOMS);
          if (part == layout.outline()) {
            addOutline(sums[i], weights[part], energies, tile.get(i).outlineBar());
          } else {
            addPatch(sums[i], weights[part], energies, gain(tile.get(i), part));
          }
        }
      }
      for (int probe = 0; probe < count; probe++) {
        for (int i = 0; i < tile.size(); i++) {
          sink.accept(probe, first + i, sums[i][probe]);
        }
      }
    }
  }

  private float gain(PatchTemplate template, int patch) {
    return patch < layout.fullPatches() ? template.fullGain() : template.halfGain();
  }

  private static void addPatch(float[] sums, float[] weights, float[] energies, float gain) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += patchTerm(weights[i], SHARE * energies[i], gain);
    }
  }

  private static void addOutline(float[] sums, float[] weights, float[] energies, float bar) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += outlineTerm(weights[i], SHARE * energies[i], bar);
    }
  }

  private static float patchTerm(float weight, float share, float gain) {
    return gain * weight * (share * share);
  }

  private static float outlineTerm(float weight, float share, float bar) {
    return weight * Math.max(0, share - bar);
  }
}
