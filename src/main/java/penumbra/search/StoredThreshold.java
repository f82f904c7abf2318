package penumbra.search;

import java.util.IntSummaryStatistics;
import java.util.Optional;
import penumbra.error.Wording;
import penumbra.recipe.Preset;

/**
 * The one policy on a stored threshold: after any change to its gallery, it holds or is withheld.
 *
 * @param people how many are enrolled now
 * @param relative whether a score depends on who else is enrolled
 */
public record StoredThreshold(
    Calibration.Use use, Calibration calibration, int people, boolean relative, boolean holds) {
  /** Somebody, a best rival, and the default cohort. */
  public static final int FEWEST_PEOPLE = 6;

  /**
   * Judges a threshold by the gallery as it is now.
   *
   * @param tolerance what the model's method is known to bear
   * @param photos how many each person has now
   */
  public static StoredThreshold of(
      Calibration.Use use,
      Calibration set,
      Preset.Tolerance tolerance,
      boolean relative,
      IntSummaryStatistics photos) {
    // Fewer rivals lift everybody's relative scores, and in a small gallery each one counts.
    boolean likeRivals =
        set.people() >= FEWEST_PEOPLE && 4 * photos.getCount() >= 3L * set.people();
    boolean few = set.changes() <= set.people() / 2 && (likeRivals || !relative);
    boolean holds =
        set.changes() == 0
            || switch (tolerance) {
              case ANY_PHOTOS -> few || (use == Calibration.Use.VERIFICATION && !relative);

              case EQUAL_PHOTOS -> few && photos.getMax() <= set.fewestPhotos();
              case NO_CHANGE -> false;
            };
    return new StoredThreshold(use, set, (int) photos.getCount(), relative, holds);
  }

  /** What somebody who relies on it should know. */
  public Optional<String> caveat() {
    String history =
        "the %s threshold was set on %s".formatted(use.ratio, Wording.people(calibration.people()));
    String changed =
        history + ", and the gallery has since changed by " + calibration.changes() + ".";
    if (!holds) {
      return Optional.of(
          "Warning: "
              + changed
              + " It is not applied, so nothing is a match. Run 'calibrate' again.");
    }
    if (use == Calibration.Use.IDENTIFICATION && !relative && people > calibration.people()) {
      double rate = 1 - Math.pow(1 - calibration.rate(), (double) people / calibration.people());
      return Optional.of(
          "Note: %s and there are now %d, so expect an FPIR near %s. 'calibrate' sets it again."
              .formatted(history, people, Wording.rate(rate)));
    }
    return calibration.changes() > calibration.people() / 2
        ? Optional.of(
            "Warning: "
                + changed
                + " It holds for them only if their photos are of the same kind. 'calibrate' sets it again.")
        : Optional.empty();
  }
}
