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
  private final float slipped;
  private final List<PatchTemplate> templates;

  /**
   * @param slipped what a probe's patches count for away from their own place
   */
  PatchScorer(PatchLayout layout, float slipped, List<PatchTemplate> templates) {
    this.slipped = slipped;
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
    float[] sums = new float[layout.slips() + 1];
    for (int part = 0; part < layout.parts(); part++) {
      for (int slip = 0; slip < layout.slipsOf(part); slip++) {
        sums[sumOf(part, slip)] +=
            probe.weight(part) * term(factor(template, part), packed.energy(template, part, slip));
      }
    }
    float patches = sums[0];
    for (int slip = 1; slip < layout.slips(); slip++) {
      patches = Math.max(patches, slipped * sums[slip]);
    }
    return blend(patches, sums[layout.slips()], probe.outlineShare(template));
  }

  /** Part by part, so that one part of every probe stays in cache while the people pass by. */
  private void scoreTiles(List<PatchProbe> probes, float[] scores, int from) {
    Tile tile = new Tile(probes);
    for (int start = 0; start < people(); start += BLOCK) {
      List<PatchTemplate> block = templates.subList(start, Math.min(people(), start + BLOCK));
      for (int part = 0; part < layout.parts(); part++) {
        tile.add(block, part);
      }
      tile.finish(block, scores, from + start);
    }
  }

  /** One thread's space for some probes against a block of people. */
  private final class Tile {
    private final List<PatchProbe> probes;
    private final float[][] vectors;
    private final float[] weights;
    private final float[] energies;
    private final AtomTile atoms = new AtomTile(layout, Math.min(PEOPLE_TILE, people()));
    private final Projector projector = new Projector();

    /** By person, {@link #sumOf} and probe. */
    private final float[][][] sums;

    Tile(List<PatchProbe> probes) {
      this.probes = probes;
      int count = probes.size();
      vectors = new float[layout.slips()][count * layout.windowLength()];
      weights = new float[count];
      energies = new float[count];
      sums = new float[Math.min(BLOCK, people())][layout.slips() + 1][count];
    }

    void add(List<PatchTemplate> block, int part) {
      int count = probes.size();
      int length = layout.length(part);
      for (int i = 0; i < count; i++) {
        weights[i] = probes.get(i).weight(part);
        for (int slip = 0; slip < layout.slipsOf(part); slip++) {
          probes.get(i).copyPart(part, slip, vectors[slip], i * length);
        }
      }
      for (int first = 0; first < block.size(); first += PEOPLE_TILE) {
        int people = Math.min(PEOPLE_TILE, block.size() - first);
        float[] bases = atoms.unpack(block.subList(first, first + people), part);
        for (int slip = 0; slip < layout.slipsOf(part); slip++) {
          projector.project(bases, 0, people * ATOMS, vectors[slip], 0, count, length);
          float[] all = projector.energiesOfAll(people, ATOMS);
          for (int i = 0; i < people; i++) {
            System.arraycopy(all, i * count, energies, 0, count);
            float factor = factor(block.get(first + i), part);
            addTerms(sums[first + i][sumOf(part, slip)], factor, weights, energies);
          }
        }
      }
    }

    /** Writes the block's scores, and clears the sums for the next. */
    void finish(List<PatchTemplate> block, float[] scores, int from) {
      for (int person = 0; person < block.size(); person++) {
        float[] patches = sums[person][0];
        for (int slip = 1; slip < layout.slips(); slip++) {
          for (int i = 0; i < patches.length; i++) {
            patches[i] = Math.max(patches[i], slipped * sums[person][slip][i]);
          }
        }
        float[] outline = sums[person][layout.slips()];
        for (int i = 0; i < probes.size(); i++) {
          scores[from + i * people() + person] =
              blend(patches[i], outline[i], probes.get(i).outlineShare(block.get(person)));
        }
        for (float[] sum : sums[person]) {
          Arrays.fill(sum, 0);
        }
      }
    }
  }

  /** Which of a pair's sums a part adds to: one for each slip, and last the outline's. */
  private int sumOf(int part, int slip) {
    return part < layout.outline() ? slip : layout.slips();
  }

  private static void addTerms(float[] sums, float factor, float[] weights, float[] energies) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += weights[i] * term(factor, energies[i]);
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
