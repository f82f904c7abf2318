package penumbra.cli;

import java.util.List;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;
import penumbra.eval.Estimate;
import penumbra.eval.Resampling;
import penumbra.match.Candidate;
import penumbra.model.Calibration;
import penumbra.spark.CalibrationScores;

/** What {@code calibrate} prints: the thresholds that it set, and their errors on its sample. */
record CalibrationSummary(
    CalibrationScores trials,
    @Nullable Calibration identification,
    @Nullable Calibration verification) {
  void print(Terminal terminal) {
    if (identification != null) {
      double least = identification.score();
      terminal.result(
          "1:N threshold %s, for an FPIR of %s", least, Wording.rate(identification.rate()));
      printShare(
          terminal, "FPIR", trials.nonMated(), score -> score >= least, "non-mated searches");
      printShare(terminal, "FNIR", trials.identified(), score -> score < least, "mated searches");
    }
    if (verification != null) {
      double least = verification.score();
      long accepted = trials.impostors().distribution().countAccepted(least);
      terminal.result(
          "1:1 threshold %s, for an FMR of %s", least, Wording.rate(verification.rate()));
      terminal.result(
          "  FMR  %s, %d of %d impostor pairs",
          Wording.rate((double) accepted / verification.trials()), accepted, verification.trials());
      printShare(terminal, "FNMR", trials.genuine(), score -> score < least, "genuine pairs");
    }
  }

  private static void printShare(
      Terminal terminal,
      String measure,
      List<Candidate> scores,
      DoublePredicate isError,
      String of) {
    if (scores.isEmpty()) {
      return;
    }
    Estimate share =
        Resampling.share(
            scores.stream().map(Candidate::subject).toList(),
            i -> isError.test(scores.get(i).score()));
    terminal.result(
        "  %s %s, %d of %d %s%s",
        measure,
        Wording.rate(share.value()),
        Math.round(share.value() * scores.size()),
        scores.size(),
        of,
        share
            .interval()
            .map(
                range ->
                    " (95%: "
                        + Wording.rate(range.low())
                        + " to "
                        + Wording.rate(range.high())
                        + ")")
            .orElse(""));
  }
}
