package penumbra.search;

import java.util.IntSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.error.Wording;
import penumbra.recipe.Preset;

/**
 * The one policy on a stored threshold: after any change to its gallery, it holds or is withheld.
 *
 * @param people how many are enrolled now
 * @param relative whether a score depends on who else is enrolled
 * @param lapse why it is withheld; null while it holds
 */
public record StoredThreshold(
    Calibration.Use use,
    Calibration calibration,
    int people,
    boolean relative,
    @Nullable String lapse) {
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
    int people = (int) photos.getCount();
    boolean always =
        tolerance == Preset.Tolerance.ANY_PHOTOS
            && use == Calibration.Use.VERIFICATION
            && !relative;
    String lapse = null;
    if (set.changes() > 0 && !always) {
      if (tolerance == Preset.Tolerance.NO_CHANGE) {
        lapse = "this method's threshold bears no change";
      } else if (set.changes() > set.people() / 2) {
        lapse = "that is over half";
      } else if (relative && (set.people() < FEWEST_PEOPLE || 4L * people < 3L * set.people())) {
        // Fewer rivals lift everybody's relative scores, and in a small gallery each one counts.
        lapse = "scores among so few people depend on each of them";
      } else if (tolerance == Preset.Tolerance.EQUAL_PHOTOS
          && photos.getMax() > set.fewestPhotos()) {
        lapse = "somebody has more photos than the fewest that anybody had then";
      }
    }
    return new StoredThreshold(use, set, people, relative, lapse);
  }

  public boolean holds() {
    return lapse == null;
  }

  /** What somebody who relies on it should know. */
  public Optional<String> caveat() {
    String history =
        "the %s threshold was set on %s".formatted(use.ratio, Wording.people(calibration.people()));
    String changed =
        history + ", and the gallery has since changed by " + calibration.changes() + ".";
    if (lapse != null) {
      return Optional.of(
          "Warning: %s It is not applied, since %s, so nothing is a match. Run 'calibrate' again."
              .formatted(changed, lapse));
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
