package penumbra.match;

import java.util.ArrayList;
import java.util.List;
import penumbra.error.UsageException;
import penumbra.feature.LogImage;
import penumbra.feature.Outline;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.linalg.Matrix;

/** Cuts images of one size into the parts of a {@link PatchLayout}. Safe to share among threads. */
final class PatchCutter {
  private final Size size;
  private final Size halfSize;
  private final PatchSettings settings;
  private final PatchLevel full;
  private final PatchLevel half;
  private final Outline outline;
  private final PatchLayout layout;

  PatchCutter(Size size, PatchSettings settings) {
    this.size = size;
    this.settings = settings;
    halfSize = new Size(size.height() / 2, size.width() / 2);
    full = new PatchLevel(size, 0.65, settings.stride(), settings);
    half = new PatchLevel(halfSize, 0.5, settings.stride(), settings);
    outline = new Outline(size);
    layout = new PatchLayout(full.patches(), half.patches());
  }

  PatchLayout layout() {
    return layout;
  }

  /**
   * Adds one photo, in row 0, and its copies to each part's pile. Only the half-size patches learn
   * from copies: relighting changes shading, which the finest texture has already lost.
   */
  void sample(Matrix rows, List<SamplePile> piles) {
    GreyImage photo = image(rows, 0);
    LogImage log = LogImage.of(photo);
    List<LogImage> copies = new ArrayList<>();
    for (int row = 1; row < rows.rows(); row++) {
      copies.add(halvedLog(image(rows, row)));
    }
    full.sample(log, List.of(), piles);
    half.sample(halvedLog(photo), copies, piles.subList(full.patches(), piles.size()));
    Matrix outlines = outline.of(log);
    outlines.normalizeRows();
    piles.get(layout.outline()).add(outlines);
  }

  PatchProbe probe(Matrix rows, int row) {
    GreyImage image = image(rows, row);
    LogImage log = LogImage.of(image);
    float[] roughness = log.roughness();
    PatchProbe probe = new PatchProbe(layout);
    full.describe(log, roughness, probe, 0);
    half.describe(halvedLog(image), halved(roughness), probe, full.patches());
    probe.put(layout.outline(), outline.of(log).row(0));
    probe.weights()[layout.outline()] = (float) settings.outline() * outline.evenness(image);
    return probe;
  }

  /** An earlier filter may have left negative values, which have no logarithm. */
  private GreyImage image(Matrix rows, int row) {
    if (rows.columns() != size.area()) {
      throw new UsageException(
          "The matcher 'patches' takes pixels. Remove the feature that comes before it.");
    }
    GreyImage image = new GreyImage(size, rows.row(row));
    float least = image.min();
    if (least < 0) {
      float scale = 255 / Math.max(image.max() - least, 1e-9f);
      for (int i = 0; i < size.area(); i++) {
        image.pixels()[i] = (image.pixels()[i] - least) * scale;
      }
    }
    return image;
  }

  private LogImage halvedLog(GreyImage image) {
    return LogImage.of(new GreyImage(halfSize, halved(image.pixels())));
  }

  private float[] halved(float[] values) {
    float[] means = new float[halfSize.area()];
    int width = size.width();
    for (int row = 0, to = 0; row < halfSize.height(); row++) {
      for (int column = 0; column < halfSize.width(); column++) {
        int at = 2 * (row * width + column);
        means[to++] =
            0.25f * (values[at] + values[at + 1] + values[at + width] + values[at + width + 1]);
      }
    }
    return means;
  }
}
