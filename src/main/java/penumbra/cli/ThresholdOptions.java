package penumbra.cli;

import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.model.Calibration;
import penumbra.model.Model;
import picocli.CommandLine.Option;

/** Chooses the least score of a match: the one given, or else the model's while it still holds. */
final class ThresholdOptions {
  private @Nullable Double given;

  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      description = "The least score of a match (default: what 'calibrate' stored in the model).")
  void setGiven(double score) {
    if (!Double.isFinite(score)) {
      throw new UsageException("--threshold is " + score + ". Give a number.");
    }
    given = score;
  }

  @Nullable Double given() {
    return given;
  }

  @Nullable Double forIdentification(Model model, Terminal terminal) {
    Calibration stored = model.commit().identification();
    if (given != null || stored == null) {
      return given;
    }
    if (stored.isOutgrown()) {
      return withheld("1:N", stored, terminal);
    }
    if (model.people().size() > stored.people()) {
      terminal.note(
          "The 1:N threshold was set on %s and there are now %d, so expect an FPIR near %s."
              + " 'calibrate' sets it again.",
          Wording.people(stored.people()),
          model.people().size(),
          Wording.rate(
              1 - Math.pow(1 - stored.rate(), (double) model.people().size() / stored.people())));
    }
    return stored.score();
  }

  @Nullable Double forVerification(Model model, Terminal terminal) {
    Calibration stored = model.commit().verification();
    if (given != null || stored == null) {
      return given;
    }
    if (!model.verifiesByThreshold()) {
      return withheld("1:1", stored, terminal);
    }
    if (stored.isOutgrown()) {
      terminal.note(
          "Warning: %s It holds for them only if their photos are of the same kind."
              + " 'calibrate' sets it again.",
          history("1:1", stored));
    }
    return stored.score();
  }

  private static @Nullable Double withheld(String kind, Calibration stored, Terminal terminal) {
    terminal.note(
        "Warning: %s It is not applied, so nothing is a match. Run 'calibrate' again.",
        history(kind, stored));
    return null;
  }

  private static String history(String kind, Calibration stored) {
    return "the "
        + kind
        + " threshold was set on "
        + Wording.people(stored.people())
        + ", and the gallery has since changed by "
        + stored.changes()
        + ".";
  }
}
