package penumbra.cli;

import java.util.List;
import java.util.Locale;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.Distribution;
import penumbra.eval.Interval;
import penumbra.eval.ScoreTally;
import penumbra.model.Calibration;

/** A share of impostors to let through, with the words of its kind of threshold. */
record WantedRate(double rate, String kind, String name, String trials, String missName) {
  /** The rule of three: with fewer, even a sample without errors would not show the rate. */
  private static final int LEAST_ERRORS = 3;

  WantedRate {
    if (!(rate > 0 && rate < 1)) {
      throw new UsageException(
          option(name) + " is " + rate + ". Give a fraction between 0 and 1, such as 0.01 for 1%.");
    }
  }

  static WantedRate fpir(double rate) {
    return new WantedRate(rate, "1:N", "FPIR", "non-mated searches", "FNIR");
  }

  static WantedRate fmr(double rate) {
    return new WantedRate(rate, "1:1", "FMR", "impostor pairs", "FNMR");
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

  /** Finds the threshold, and adds what it does to this sample to the lines. */
  Calibration set(ScoreTally impostors, ScoreTally mates, int people, List<String> lines) {
    Distribution wrong = impostors.distribution();
    requireSupport(wrong.count());
    double score = wrong.thresholdAt(rate).orElseThrow();
    lines.add(kind + " threshold " + score + ", for an " + name + " of " + Wording.rate(rate));
    lines.add(measured(name, wrong.countAccepted(score), wrong.count(), trials));
    Distribution right = mates.distribution();
    if (right.count() > 0) {
      lines.add(measured(missName, right.countBelow(score), right.count(), "mated probes"));
    }
    return new Calibration(score, rate, wrong.count(), people, 0);
  }

  private static String measured(String measure, long errors, long count, String of) {
    Interval interval = Interval.binomial(errors, count);
    return String.format(
        Locale.ROOT,
        "  %-4s %s (95%%: %s to %s), %d of %d %s",
        measure,
        Wording.rate((double) errors / count),
        Wording.rate(interval.low()),
        Wording.rate(interval.high()),
        errors,
        count,
        of);
  }

  private static String option(String name) {
    return "--" + name.toLowerCase(Locale.ROOT);
  }
}
