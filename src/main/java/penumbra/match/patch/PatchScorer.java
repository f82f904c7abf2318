package penumbra.match.patch;

import static penumbra.match.patch.PatchTemplate.ATOMS;

import java.util.Arrays;
import java.util.List;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.subspace.Projector;

/**
 * The score of {@link PatchMatcher}, for a tile of pairs by {@link Projector} or for one pair by
 * {@link PackedProbe}. Both round alike, so a score depends on its template and its probe alone.
 */
final class PatchScorer implements Scorer {
  private static final int PEOPLE_TILE = 64;
  private static final int PROBE_TILE = 512;

  /** Fewer probes than this do not repay the unpacking of a template. */
  private static final int LEAST_PROBES_A_TILE = 6;

  private static final float UNSCALE = 1f / (PatchProbe.SCALE * PatchProbe.SCALE);

  private final PatchLayout layout;
  private final List<PatchTemplate> templates;

  PatchScorer(PatchLayout layout, List<PatchTemplate> templates) {
    this.layout = layout;
    this.templates = templates;
  }

  @Override
  public int people() {
    return templates.size();
  }

  @Override
  public void scoreAll(List<Probe> probes, float[] scores) {
    for (int first = 0; first < probes.size(); first += PROBE_TILE) {
      List<PatchProbe> tile =
          probes.subList(first, Math.min(probes.size(), first + PROBE_TILE)).stream()
              .map(PatchProbe.class::cast)
              .toList();
      if (tile.size() < LEAST_PROBES_A_TILE) {
        scorePairs(tile, scores, first * people());
      } else {
        scoreTiles(tile, scores, first * people());
      }
    }
  }

  private void scorePairs(List<PatchProbe> probes, float[] scores, int from) {
    List<PackedProbe> packed = probes.stream().map(PackedProbe::new).toList();
    for (int person = 0; person < people(); person++) {
      for (int i = 0; i < probes.size(); i++) {
        scores[from + i * people() + person] =
            score(probes.get(i), packed.get(i), templates.get(person));
      }
    }
  }

  private float score(PatchProbe probe, PackedProbe packed, PatchTemplate template) {
    int outline = layout.outline();
    float sum = 0;
    for (int patch = 0; patch < outline; patch++) {
      sum +=
          probe.weight(patch) * term(factor(template, patch), packed.patchEnergy(template, patch));
    }
    float term = term(factor(template, outline), packed.outlineEnergy(template));
    return blend(sum, term, probe.weight(outline) * template.evenness());
  }

  /** Part by part, so that one part of every probe stays in cache while the people pass by. */
  private void scoreTiles(List<PatchProbe> probes, float[] scores, int from) {
    int count = probes.size();
    int longest = layout.length(layout.outline());
    float[] vectors = new float[count * longest];
    float[] energies = new float[count];
    float[] weights = new float[count];
    AtomTile atoms = new AtomTile(layout, Math.min(PEOPLE_TILE, people()));
    float[][] sums = new float[Math.min(BLOCK, people())][count];
    Projector projector = new Projector();
    for (int start = 0; start < people(); start += BLOCK) {
      List<PatchTemplate> block = templates.subList(start, Math.min(people(), start + BLOCK));
      for (int part = 0; part < layout.parts(); part++) {
        int length = layout.length(part);
        for (int i = 0; i < count; i++) {
          probes.get(i).copyPart(part, vectors, i * length);
          weights[i] = probes.get(i).weight(part);
        }
        for (int first = 0; first < block.size(); first += PEOPLE_TILE) {
          int tile = Math.min(PEOPLE_TILE, block.size() - first);
          float[] bases = atoms.unpack(block.subList(first, first + tile), part);
          projector.project(bases, 0, tile * ATOMS, vectors, 0, count, length);
          float[] all = projector.energiesOfAll(tile, ATOMS);
          for (int i = 0; i < tile; i++) {
            System.arraycopy(all, i * count, energies, 0, count);
            add(sums[first + i], block.get(first + i), part, weights, energies);
          }
        }
      }
      for (int person = 0; person < block.size(); person++) {
        for (int i = 0; i < count; i++) {
          scores[from + i * people() + start + person] = sums[person][i];
        }
        Arrays.fill(sums[person], 0);
      }
    }
  }

  private void add(
      float[] sums, PatchTemplate template, int part, float[] weights, float[] energies) {
    float factor = factor(template, part);
    if (part == layout.outline()) {
      float evenness = template.evenness();
      for (int i = 0; i < sums.length; i++) {
        sums[i] = blend(sums[i], term(factor, energies[i]), weights[i] * evenness);
      }
    } else {
      for (int i = 0; i < sums.length; i++) {
        sums[i] += weights[i] * term(factor, energies[i]);
      }
    }
  }

  private static float factor(PatchTemplate template, int part) {
    return UNSCALE * template.factor(part);
  }

  private static float term(float factor, float energy) {
    float share = factor * energy;
    return share * share;
  }

  private static float blend(float patches, float outline, float outlineShare) {
    return patches + outlineShare * (outline - patches);
  }
}
