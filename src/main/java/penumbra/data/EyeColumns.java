package penumbra.data;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.image.Eyes;

/** Reads the eye positions of one source's rows. */
final class EyeColumns {
  private int upright;
  private int upsideDown;

  /** Removes a row's eye cells. A row that leaves all four empty has no eye positions. */
  @Nullable Eyes take(Map<String, String> cells, ToDoubleFunction<String> number) {
    int filled = 0;
    for (String column : Columns.EYES) {
      String cell = cells.remove(column);
      filled += cell == null || cell.isEmpty() ? 0 : 1;
    }
    if (filled == 0) {
      return null;
    }
    if (filled < Columns.EYES.size()) {
      throw new IllegalArgumentException("give all of " + Columns.EYES + ", or none");
    }
    double[] at = Columns.EYES.stream().mapToDouble(number).toArray();
    Eyes eyes = new Eyes(at[0], at[1], at[2], at[3]);
    if (eyes.rightX() - eyes.leftX() > Math.abs(eyes.rightY() - eyes.leftY())) {
      upsideDown++;
    } else {
      upright++;
    }
    return eyes;
  }

  /** A few photos may be upside down, but if most are, left and right were meant as the image's. */
  void requireMostlyUpright(String source) {
    if (upsideDown > upright) {
      throw new InputException(
          "In '"
              + source
              + "', reye is mostly to the right of leye, which would turn the faces upside down."
              + " reye is the person's right eye, on the image's left: swap the columns' names.");
    }
  }
}
