package penumbra.report.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.light.Relighter;

/** One picture of a face, its albedo and, in the rows below, its nine relit copies. */
public final class RelightSheet {
  private static final int COLUMNS = 3;
  private static final int GAP = 4;

  /** A few highlights are clipped, so that they do not darken all the rest. */
  private static final double WHITE_QUANTILE = 0.99;

  private RelightSheet() {}

  public static GreyImage draw(GreyImage face, Relighter relighter) {
    GreyImage albedo = relighter.albedo(face);
    List<GreyImage> copies = new ArrayList<>(relighter.copies(face));
    int rows = 1 + (copies.size() + COLUMNS - 1) / COLUMNS;
    GreyImage sheet =
        new GreyImage(
            new Size(rows * (face.height() + GAP) - GAP, COLUMNS * (face.width() + GAP) - GAP));
    Arrays.fill(sheet.pixels(), 255);
    float[] sorted = albedo.pixels().clone();
    Arrays.sort(sorted);
    float gain = 230 / Math.max(sorted[(int) (WHITE_QUANTILE * (sorted.length - 1))], 1e-6f);
    paste(sheet, 0, face, 1);
    paste(sheet, 1, albedo, gain);
    for (int i = 0; i < copies.size(); i++) {
      paste(sheet, COLUMNS + i, copies.get(i), gain);
    }
    return sheet;
  }

  private static void paste(GreyImage sheet, int cell, GreyImage image, float gain) {
    int top = cell / COLUMNS * (image.height() + GAP);
    int left = cell % COLUMNS * (image.width() + GAP);
    for (int row = 0; row < image.height(); row++) {
      for (int column = 0; column < image.width(); column++) {
        sheet.pixels()[(top + row) * sheet.width() + left + column] = gain * image.get(row, column);
      }
    }
  }
}
