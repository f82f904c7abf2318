package penumbra.cli;

import java.util.Locale;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.Distribution;
import penumbra.model.Calibration;

/** A share of impostors to let through, with the words of its kind of threshold. */
record WantedRate(double rate, String name, String trials) {
  /** The rule of three: with fewer, even a sample without errors would not show the rate. */
  private static final int LEAST_ERRORS = 3;

  WantedRate {
    if (!(rate > 0 && rate < 1)) {
      throw new UsageException(
          option(name) + " is " + rate + ". Give a fraction between 0 and 1, such as 0.01 for 1%.");
    }
  }

  static WantedRate fpir(double rate) {
    return new WantedRate(rate, "FPIR", "non-mated searches");
  }

  static WantedRate fmr(double rate) {
    return new WantedRate(rate, "FMR", "impostor pairs");
  }

  void requireSupport(long count) {
    long needed = Distribution.neededFor(rate / LEAST_ERRORS);
    if (count < needed) {
      // Rounded up to two digits, so that the advice can be followed.
      double step = Math.pow(10, Math.floor(Math.log10((double) LEAST_ERRORS / count)) - 1);
      throw new InputException(
          String.format(
              Locale.ROOT,
              "An %s of %s takes at least %d %s, and these probes give %d. Give more probes%s.",
              name,
              Wording.rate(rate),
              needed,
              trials,
              count,
              count <= LEAST_ERRORS
                  ? ", of other people too"
                  : ", or "
                      + option(name)
                      + " "
                      + Wording.rate(Math.ceil(LEAST_ERRORS / (count * step) - 1e-9) * step)
                      + " or higher"));
    }
  }

  Calibration calibrate(Distribution impostors, int people) {
    requireSupport(impostors.count());
    return new Calibration(
        impostors.thresholdAt(rate).orElseThrow(), rate, impostors.count(), people, 0);
  }

  private static String option(String name) {
    return "--" + name.toLowerCase(Locale.ROOT);
  }
}
