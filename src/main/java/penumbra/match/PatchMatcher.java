package penumbra.match;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.feature.PatchGrid;
import penumbra.image.Size;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.sparse.KSvd;

/**
 * DFR patch by patch: one small dictionary for each patch of a face's texture, at two sizes, and
 * one for its outline. With e = |Q'y|² the share of a unit probe part that the person's basis
 * keeps,
 *
 * <pre>score = Σ over sizes of gain · Σ over patches of w e²  +  w max(0, e − bar) for the outline
 * </pre>
 *
 * The weights w come from the probe alone, and the gains and the bar from the person's photos
 * alone.
 */
public final class PatchMatcher implements PersonMatcher {
  private static final int ITERATIONS = 10;
  private static final int LARGEST_SIDE = 192;
  private static final double LEAST_SCORE = 1e-6;

  /** The share of an evenly lit stranger's outline that one photo's dictionary often keeps. */
  private static final double OUTLINE_BAR = 0.55;

  /** How far the bar rises with the share of the person's own outlines that the basis misses. */
  private static final double BAR_RISE = 0.3;

  private final KSvd learner;
  private final PatchSettings settings;
  private final Size size;

  // Made on first use, so that parsing a recipe does not load BLAS.
  private volatile @Nullable PatchCutter cutter;

  public PatchMatcher(
      int atoms,
      int sparsity,
      int stride,
      int shift,
      double half,
      double outline,
      boolean weighted,
      boolean fair) {
    this(
        new KSvd(checked(atoms), sparsity, ITERATIONS),
        new PatchSettings(stride, shift, half, outline, weighted, fair),
        new Size(64, 56));
  }

  private PatchMatcher(KSvd learner, PatchSettings settings, Size size) {
    this.learner = learner;
    this.settings = settings;
    this.size = size;
  }

  @Override
  public Matcher forImagesOf(Size images) {
    if (Math.min(images.height(), images.width()) < 2 * PatchGrid.SIDE
        || Math.max(images.height(), images.width()) > LARGEST_SIDE) {
      throw new IllegalArgumentException(
          "patches needs sides of " + 2 * PatchGrid.SIDE + " to " + LARGEST_SIDE + " pixels");
    }
    return new PatchMatcher(learner, settings, images);
  }

  @Override
  public byte[] enroll(Iterator<Matrix> photos, long seed) {
    PatchCutter parts = cutter();
    PatchLayout layout = parts.layout();
    List<SamplePile> piles = Stream.generate(SamplePile::new).limit(layout.parts()).toList();
    photos.forEachRemaining(photo -> parts.sample(photo, piles));
    List<Matrix> bases = piles.stream().map(pile -> learner.span(pile.samples(), seed)).toList();

    PatchTemplate template = PatchTemplate.blank(layout);
    for (int part = 0; part < layout.parts(); part++) {
      template.putBasis(part, bases.get(part));
    }
    int outline = layout.outline();
    double missed = missedShare(piles.get(outline).samples(), bases.get(outline));
    template.putCorrections(
        (1 - settings.half()) * gain(bases.subList(0, layout.fullPatches())),
        settings.half() * gain(bases.subList(layout.fullPatches(), outline)),
        OUTLINE_BAR + (settings.fair() ? BAR_RISE * missed : 0));
    return template.bytes();
  }

  @Override
  public Scorer scorer(List<byte[]> templates) {
    return new PatchScorer(cutter(), templates.stream().map(PatchTemplate::new).toList());
  }

  /** The paper's score is one over its distance, and so is this one. */
  @Override
  public OptionalDouble distance(double score) {
    return OptionalDouble.of(1 / Math.max(score, LEAST_SCORE));
  }

  PatchCutter cutter() {
    PatchCutter made = cutter;
    if (made == null) {
      made = new PatchCutter(size, settings);
      cutter = made;
    }
    return made;
  }

  private double gain(List<Matrix> bases) {
    return settings.fair() ? Chance.gain(bases) : 1;
  }

  private static double missedShare(Matrix samples, Matrix basis) {
    float[] kept = samples.timesTransposed(basis).values();
    return 1 - Blas.dot(kept, kept) / (Blas.dot(samples.values(), samples.values()) + 1e-9);
  }

  private static int checked(int atoms) {
    if (atoms < 1 || atoms > PatchTemplate.ATOMS) {
      throw new IllegalArgumentException("atoms must be 1 to " + PatchTemplate.ATOMS);
    }
    return atoms;
  }
}
