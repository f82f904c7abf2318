package penumbra.match.patch;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.sparse.KSvd;

/** Gathers one person's photos, and learns their template. */
final class PatchEnrolment {

  private final PatchCutter cutter;
  private final PatchLayout layout;
  private final List<PatchSamples> samples;
  private float evenness;

  PatchEnrolment(PatchCutter cutter) {
    this.cutter = cutter;
    layout = cutter.layout();
    samples = Stream.generate(PatchSamples::new).limit(layout.parts()).toList();
  }

  /** One photo, in row 0, and its copies. Only the half-size patches see shading, and so copies. */
  void add(Matrix rows) {
    PatchCutter.Face face = cutter.face(rows.row(0));
    List<LogImage> copies =
        IntStream.range(1, rows.rows()).mapToObj(row -> cutter.face(rows.row(row)).half()).toList();
    List<PatchSamples> halfSamples = samples.subList(layout.fullPatches(), layout.outline());
    cutter.full().sample(face.full(), List.of(), samples);
    cutter.half().sample(face.half(), copies, halfSamples);
    samples.get(layout.outline()).add(cutter.outline().of(face.full()));
    evenness = Math.max(evenness, cutter.evenness(face));
  }

  PatchTemplate learn(KSvd learner, PatchSettings settings, long seed) {
    List<Matrix> bases = samples.stream().map(part -> learner.span(part.matrix(), seed)).toList();
    PatchTuning.OfGains gains = settings.tuning().gains();
    int outline = layout.outline();
    double fullGain = 1 - settings.half();
    double halfGain = settings.half();
    double outlineGain = gains.outline();
    if (settings.fair()) {
      BackgroundTexture background = BackgroundTexture.of(settings.tuning());
      fullGain *= background.gain(bases.subList(0, layout.fullPatches()));
      halfGain *= background.gain(bases.subList(layout.fullPatches(), outline));
      outlineGain /=
          1 + gains.variety() * missedShare(samples.get(outline).matrix(), bases.get(outline));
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
