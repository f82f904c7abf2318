package penumbra.eval.measure;

import java.util.Optional;

/** The shares of genuine and of impostor scores in equal bins. Far outliers join the end bins. */
public record Histogram(double low, double width, double[] genuine, double[] impostors) {
  private static final int BINS = 60;
  private static final int OUTLIERS_ONE_IN = 2000;

  static Optional<Histogram> of(Roc roc) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (Distribution scores : new Distribution[] {roc.genuine(), roc.impostors()}) {
      long failed = scores.countBelow(-Float.MAX_VALUE);
      long count = scores.countBelow(Float.MAX_VALUE) - failed;
      if (count == 0) {
        return Optional.empty();
      }
      low = Math.min(low, scores.ranked(failed + count / OUTLIERS_ONE_IN));
      high = Math.max(high, scores.ranked(failed + count - 1 - count / OUTLIERS_ONE_IN));
    }
    double width = Math.max((high - low) / BINS, 1e-9 * Math.max(1, Math.abs(low)));
    return Optional.of(
        new Histogram(
            low, width, shares(roc.genuine(), low, width), shares(roc.impostors(), low, width)));
  }

  private static double[] shares(Distribution scores, double low, double width) {
    double[] shares = new double[BINS];
    long before = scores.countBelow(-Double.MAX_VALUE);
    for (int bin = 0; bin < BINS; bin++) {
      long upTo = bin == BINS - 1 ? scores.count() : scores.countBelow(low + (bin + 1) * width);
      shares[bin] = (upTo - before) / (double) scores.count();
      before = upTo;
    }
    return shares;
  }
}
