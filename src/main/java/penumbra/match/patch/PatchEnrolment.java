package penumbra.match.patch;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.sparse.KSvd;

/** Gathers one person's photos, and learns their template. */
final class PatchEnrolment {
  /** Brings strangers' highest outline terms to the level of their highest patch scores. */
  private static final double OUTLINE_GAIN = 0.3;

  /** Varied photos make an outline basis that fits anybody better, and leave more unexplained. */
  private static final double GROWTH_WITH_VARIETY = 3;

  private final PatchCutter cutter;
  private final PatchLayout layout;
  private final List<SamplePile> piles;
  private float evenness;

  PatchEnrolment(PatchCutter cutter) {
    this.cutter = cutter;
    layout = cutter.layout();
    piles = Stream.generate(SamplePile::new).limit(layout.parts()).toList();
  }

  /** One photo, in row 0, and its copies. Only the half-size patches see shading, and so copies. */
  void add(Matrix rows) {
    PatchCutter.Face face = cutter.face(rows.row(0));
    List<LogImage> copies =
        IntStream.range(1, rows.rows()).mapToObj(row -> cutter.face(rows.row(row)).half()).toList();
    List<SamplePile> halfPiles = piles.subList(layout.fullPatches(), layout.outline());
    cutter.full().sample(face.full(), List.of(), piles);
    cutter.half().sample(face.half(), copies, halfPiles);
    piles.get(layout.outline()).add(cutter.outline().of(face.full()));
    evenness = Math.max(evenness, cutter.evenness(face));
  }

  PatchTemplate learn(KSvd learner, PatchSettings settings, long seed) {
    List<Matrix> bases = piles.stream().map(pile -> learner.span(pile.samples(), seed)).toList();
    int outline = layout.outline();
    double fullGain = 1 - settings.half();
    double halfGain = settings.half();
    double outlineGain = OUTLINE_GAIN;
    if (settings.fair()) {
      fullGain *= Chance.gain(bases.subList(0, layout.fullPatches()));
      halfGain *= Chance.gain(bases.subList(layout.fullPatches(), outline));
      outlineGain /=
          1 + GROWTH_WITH_VARIETY * missedShare(piles.get(outline).samples(), bases.get(outline));
    }
    PatchTemplate template = PatchTemplate.blank(layout);
    for (int patch = 0; patch < outline; patch++) {
      template.putBasis(
          patch, bases.get(patch), patch < layout.fullPatches() ? fullGain : halfGain);
    }
    template.putBasis(outline, bases.get(outline), outlineGain);
    template.putEvenness(evenness);

    return template;
  }

  private static double missedShare(Matrix samples, Matrix basis) {
    float[] kept = samples.timesTransposed(basis).values();
    return 1 - Blas.dot(kept, kept) / (Blas.dot(samples.values(), samples.values()) + 1e-9);
  }
}
